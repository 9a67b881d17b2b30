import { keyOf, loadDefinitionsUnchecked, loadRevisionsUnchecked, type RevisionKey } from '@/lib/catalog/load-tools'
import type { RevisionRecord, ToolRecord } from '@/lib/catalog/tool-record'
import { db, sql } from '@/lib/db/db'
import type { Definition } from '@/lib/definition/definition'
import type { RevisionView } from '@/lib/review/get-review'

export type Edit = { before: RevisionView; after: RevisionView; sinceApproved: boolean }

/** By tool id: its newest revision beside the last approved one or, if there is none, beside the one before. */
export async function loadEditsUnchecked(tools: ToolRecord[]): Promise<Map<string, Edit>> {
  const unapproved = tools.flatMap(({ id, lastApprovedHash, newest }) =>
    lastApprovedHash ? [] : [{ toolId: id, number: newest.number - 1 }],
  )
  const earlier = [
    ...tools.flatMap(({ id, lastApprovedHash: hash }) => (hash ? [{ toolId: id, hash }] : [])),
    ...(await sql<RevisionKey>(
      `SELECT "toolId", hash FROM json_to_recordset($1::json) AS wanted("toolId" text, number int)
       JOIN "Revision" USING ("toolId", number)`,
      [JSON.stringify(unapproved)],
    )),
  ]
  const newest = tools.map(({ id, hash }) => ({ toolId: id, hash }))
  const revisions = await loadRevisionsUnchecked(db(), earlier)
  const definitions = await loadDefinitionsUnchecked(db(), [...earlier, ...newest])
  const view = (toolId: string, revision: RevisionRecord): RevisionView => ({
    ...revision,
    createdAt: revision.createdAt.toISOString(),
    definition: definitions.get(keyOf({ toolId, hash: revision.hash })) as Definition,
  })

  const byId = new Map(tools.map((tool) => [tool.id, tool]))
  return new Map(
    earlier.map((key) => {
      const tool = byId.get(key.toolId) as ToolRecord
      const before = view(tool.id, revisions.get(keyOf(key)) as RevisionRecord)
      return [tool.id, { before, after: view(tool.id, tool.newest), sinceApproved: tool.lastApprovedHash !== null }]
    }),
  )
}
