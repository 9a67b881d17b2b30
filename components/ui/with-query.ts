import type { Query } from '@/lib/api/route'

export function withQuery(path: string, query: Query): string {
  const pairs = Object.entries(query).flatMap(([key, values]) => [values].flat().map((value) => [key, value]))
  return pairs.length > 0 ? `${path}?${new URLSearchParams(pairs)}` : path
}
