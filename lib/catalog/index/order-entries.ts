import { z } from 'zod'
import { AppError } from '@/lib/runtime/app-error'
import type { SortKey, ToolQuery } from '../filters'
import type { Entry } from './catalog-index'

/** A cursor is the last row's place in the order, so rows that come or go do not shift the next page. */
const placeSchema = z.object({
  id: z.string(),
  tenant: z.string(),
  name: z.string(),
  status: z.string(),
  radius: z.number(),
  urgency: z.number(),
  updated: z.number(),
  waiting: z.number(),
})
type Place = z.infer<typeof placeSchema>
type Compare = (a: Place, b: Place) => number

const text = (a: string, b: string) => (a === b ? 0 : a < b ? -1 : 1)

const ORDERS: Record<SortKey, Compare> = {
  name: () => 0,
  tenant: (a, b) => text(a.tenant, b.tenant),
  status: (a, b) => text(a.status, b.status),
  radius: (a, b) => a.radius - b.radius,
  updated: (a, b) => a.updated - b.updated,
  risk: (a, b) => b.urgency - a.urgency || a.waiting - b.waiting,
}

export function comparer(sort: ToolQuery['sort']): Compare {
  const [order, sign] = [ORDERS[sort.replace('-', '') as SortKey], sort.startsWith('-') ? -1 : 1]
  return (a, b) => sign * (order(a, b) || text(a.name, b.name) || text(a.id, b.id))
}

export type Page = { entries: Entry[]; offset: number; nextCursor: string | null }

/** One page, without sorting all the matches. */
export function pageOf(matches: Entry[], { sort, limit, cursor }: ToolQuery): Page {
  const compare = comparer(sort)
  const after = cursor ? readCursor(cursor) : null
  let best: Entry[] = []
  let worstKept: Entry | undefined
  let offset = 0
  for (const entry of matches) {
    if (after && compare(entry, after) <= 0) offset++
    else if ((!worstKept || compare(entry, worstKept) < 0) && best.push(entry) >= limit * 4) {
      best = best.sort(compare).slice(0, limit)
      worstKept = best.at(-1)
    }
  }
  const entries = best.sort(compare).slice(0, limit)
  const more = offset + entries.length < matches.length
  return {
    entries,
    offset,
    nextCursor: more ? Buffer.from(JSON.stringify(placeSchema.parse(entries.at(-1)))).toString('base64url') : null,
  }
}

function readCursor(cursor: string): Place {
  try {
    return placeSchema.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()))
  } catch {
    throw new AppError('invalid', "cursor: Give a page's `nextCursor` unaltered, or leave it out.")
  }
}
