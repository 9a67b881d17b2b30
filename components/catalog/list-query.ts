import type { Query } from '@/lib/api/route'
import { FILTER_NAMES } from '@/lib/catalog/filters'

export type SearchParams = Record<string, string | string[] | undefined>

const LIST_KEYS = [...FILTER_NAMES, 'q', 'waited', 'idle', 'forMe', 'sort']

/** Of a page's address, the part that says which tools, in which order. */
export function listQuery(parameters: SearchParams, also: string[] = []): Query {
  return Object.fromEntries(
    [...LIST_KEYS, ...also].flatMap((key) => {
      const [first, ...more] = [parameters[key] ?? []].flat().filter(Boolean)
      return first === undefined ? [] : [[key, more.length > 0 ? [first, ...more] : first]]
    }),
  )
}
