import type { SearchParams } from '@/components/catalog/list-query'
import { withQuery } from '@/components/ui/with-query'
import { type Query, queryOf } from '@/lib/api/route'

/** Without the parameters that are empty. */
export function readQuery(given: SearchParams): Query {
  const pairs = Object.entries(given).flatMap(([key, values = []]) => [values].flat().map((value) => [key, value]))
  return queryOf(new URLSearchParams(pairs))
}

export const addressOf = (path: string, query: SearchParams): string => withQuery(path, readQuery(query))
