import { type Actor, can } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { db, sql } from '@/lib/db/db'
import { parseInput } from '@/lib/runtime/parse-input'
import { type ToolQuery, toolQuery } from './filters'
import { type Entry, loadIndexesUnchecked, type TenantIndex } from './index/catalog-index'
import { type Scan, scanEntries } from './index/scan-entries'
import { loadToolsUnchecked } from './load-tools'
import { type Tool, toolView } from './tool-view'

/** `matched` says which revision met the filters: the newest, or only the older one that is still live. */
export type FoundTool = Tool & { matched: 'newest' | 'live' }

export type Matching = Scan & { query: ToolQuery; load(entries: Entry[]): Promise<FoundTool[]> }

/** Every tool that the actor may see and the filters match, in no order. */
export async function matchTools(actor: Actor, input: unknown): Promise<Matching> {
  if (actor.kind === 'token') authorize(actor, 'catalog.read', actor.tenant)
  const query = parseInput(toolQuery, input)
  const indexes = await loadIndexesUnchecked((tenant) => can(actor, 'catalog.read', tenant))
  const groups = await withText(query.q, indexes)
  const scan = scanEntries(groups, query)

  const load = async (entries: Entry[]): Promise<FoundTool[]> => {
    const tools = await loadToolsUnchecked(db(), { id: { in: entries.map(({ id }) => id) } })
    const byId = new Map(tools.map((tool) => [tool.id, tool]))
    return entries.flatMap(({ id, tenant, sides }) => {
      const [tool, index] = [byId.get(id), indexes.get(tenant)]
      if (!tool || !index) return []
      return [{ ...toolView(tool, index.state), matched: scan.matchesSide(sides[0] ?? []) ? 'newest' : 'live' }]
    })
  }
  return { ...scan, query, load }
}

async function withText(q: string | undefined, indexes: Map<string, TenantIndex>): Promise<Iterable<Entry>[]> {
  const words = [
    ...new Set(
      q
        ?.toLowerCase()
        .toWellFormed()
        .match(/[^\s\0]+/g),
    ),
  ]
  const groups = [...indexes.values()].map(({ entries }) => entries)
  if (words.length === 0) return groups.map((entries) => entries.values())
  const [found] = await sql<{ ids: string | null }>(
    `SELECT string_agg("toolId", ' ') AS ids FROM "ToolText" WHERE ${words.map((_, at) => `text LIKE $${at + 1}`).join(' AND ')}`,
    words.map((word) => `%${word.replace(/[\\%_]/g, '\\$&')}%`),
  )
  const ids = new Set(found?.ids?.split(' '))
  return groups.map((entries) => [...entries.values()].filter(({ id }) => ids.has(id)))
}
