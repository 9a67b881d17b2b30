import type { Actor } from '@/lib/access/actor'
import { pageOf } from './index/order-entries'
import type { Facets } from './index/scan-entries'
import { type FoundTool, matchTools } from './match-tools'

/** `offset` is the number of matches before this page. */
export type ToolPage = { total: number; offset: number; items: FoundTool[]; facets: Facets; nextCursor: string | null }

export async function findTools(actor: Actor, input: unknown): Promise<ToolPage> {
  const { matches, facets, query, load } = await matchTools(actor, input)
  const { entries, offset, nextCursor } = pageOf(matches, query)
  return { total: matches.length, offset, items: await load(entries), facets, nextCursor }
}
