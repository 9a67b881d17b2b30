import type { RunSql } from '@/lib/db/db'
import { digestOf, type Place } from './document'

export type Writes = {
  dropped: string[]
  removed: Place[]
  /** In the order of insertion. One that exists keeps its place. */
  put: (Place & { body: string; terms: string[] })[]
}

/** The caller holds the tenant's lock. */
export async function writeDocumentsUnchecked(
  run: RunSql,
  tenant: string,
  { dropped, removed, put }: Writes,
): Promise<void> {
  if (dropped.length > 0)
    await run('DELETE FROM "Document" WHERE tenant = $1 AND collection = ANY($2::text[])', [tenant, dropped])
  for (const collection of new Set(removed.map((place) => place.collection))) {
    const keys = removed.filter((place) => place.collection === collection).map(({ key }) => key)
    await run('DELETE FROM "Document" WHERE tenant = $1 AND collection = $2 AND key = ANY($3::text[])', [
      tenant,
      collection,
      keys,
    ])
  }
  if (put.length === 0) return
  await run(
    `INSERT INTO "Document" (tenant, collection, key, body, digest, terms)
     SELECT $1, collection, key, body, digest, terms FROM json_populate_recordset(NULL::"Document", $2::json)
     ON CONFLICT (tenant, collection, key) DO UPDATE SET body = EXCLUDED.body, digest = EXCLUDED.digest, terms = EXCLUDED.terms`,
    [tenant, JSON.stringify(put.map((row) => ({ ...row, digest: digestOf(row.body) })))],
    'put-documents',
  )
}
