import type { Status } from '@/lib/catalog/tool-state'
import { sql } from '@/lib/db/db'
import type { Entry, Refusal } from '@/lib/definition/read-foreign-tool'
import type { Listing } from '@/lib/sources/changes/changes'
import { distinctEntries } from '@/lib/sources/changes/distinct-entries'

/** `replaced`: a later import has already brought another revision. */
export type Unapproved = { id: string | null; name: string; status: Status | 'replaced' }

/** The file's tools whose exact content has no standing approval. */
export async function findUnapprovedUnchecked(
  { tenant, source }: Listing,
  entries: Entry[],
  refused: Refusal[],
): Promise<Unapproved[]> {
  const rows = await sql<{ id: string; hash: string; status: Status }>(
    `SELECT id, hash, status FROM "Tool" WHERE tenant = $1 AND source = $2`,
    [tenant, source],
  )
  const byHash = new Map(rows.map((row) => [row.hash, row]))
  const refusedNames = new Set(refused.map(({ name }) => name))
  return (await distinctEntries(entries)).tools.flatMap(({ definition: { name }, hash }) => {
    const { id = null, status = 'replaced' as const } = byHash.get(hash) ?? {}
    return status === 'approved' || refusedNames.has(name) ? [] : [{ id, name, status }]
  })
}
