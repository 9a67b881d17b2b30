import { type Actor, can } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { db } from '@/lib/db/db'
import { parseInput } from '@/lib/runtime/parse-input'
import { type ToolQuery, toolQuery } from './filters'
import { type Entry, loadIndexesUnchecked } from './index/catalog-index'
import { type Scan, scanEntries } from './index/scan-entries'
import { loadToolsUnchecked } from './load-tools'
import { narrowEntries } from './narrow-entries'
import { type Tool, toolView } from './tool-view'

/** `matched` says which revision met the filters: the newest, or only the older one that is still live. */
export type FoundTool = Tool & { matched: 'newest' | 'live' }

export type Matching = Scan & { query: ToolQuery; load(entries: Entry[]): Promise<FoundTool[]> }

/** Every tool that the actor may see and the filters match, in no order. */
export async function matchTools(actor: Actor, input: unknown): Promise<Matching> {
  if (actor.kind === 'token') authorize(actor, 'catalog.read', actor.tenant)
  const query = parseInput(toolQuery, input)
  const indexes = await loadIndexesUnchecked((tenant) => can(actor, 'catalog.read', tenant))
  const groups = await narrowEntries(actor, indexes, query)
  const scan = scanEntries(groups, query)

  const load = async (entries: Entry[]): Promise<FoundTool[]> => {
    const tools = await loadToolsUnchecked(db(), { id: { in: entries.map(({ id }) => id) } })
    const byId = new Map(tools.map((tool) => [tool.id, tool]))
    return entries.flatMap((entry) => {
      const [tool, index] = [byId.get(entry.id), indexes.get(entry.tenant)]
      if (!tool || !index) return []
      return [{ ...toolView(tool, index.state), matched: scan.matchesNewest(entry) ? 'newest' : 'live' }]
    })
  }
  return { ...scan, query, load }
}
