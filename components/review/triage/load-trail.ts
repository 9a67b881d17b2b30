import type { Actor } from '@/lib/access/actor'
import { comparer, pageOf } from '@/lib/catalog/index/order-entries'
import { matchTools } from '@/lib/catalog/match-tools'
import { AppError } from '@/lib/runtime/app-error'

/** A stretch of the list that the reviewer came from, as it was then. `offset` tools come before `ids`. */
export type Trail = { ids: string[]; offset: number; total: number }

const [BEHIND, AHEAD] = [50, 500]

/** Null if the tool is not on that list, or there is no such list. */
export async function loadTrail(actor: Actor, id: string, list: unknown): Promise<Trail | null> {
  const found = await matchTools(actor, list).catch((error) => {
    if (error instanceof AppError && error.code === 'invalid') return null
    throw error
  })
  const current = found?.matches.find((entry) => entry.id === id)
  if (!found || !current) return null

  const { matches, query } = found
  const compare = comparer(query.sort)
  const reversed = (query.sort.startsWith('-') ? query.sort.slice(1) : `-${query.sort}`) as typeof query.sort
  const earlier = matches.filter((entry) => compare(entry, current) < 0)
  const later = matches.filter((entry) => compare(entry, current) > 0)
  const behind = pageOf(earlier, { ...query, sort: reversed, limit: BEHIND }).entries.reverse()
  const ahead = pageOf(later, { ...query, limit: AHEAD }).entries
  return {
    ids: [...behind, current, ...ahead].map((entry) => entry.id),
    offset: earlier.length - behind.length,
    total: matches.length,
  }
}
