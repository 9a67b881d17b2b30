import type { Db } from '@/lib/db/db'
import { digestOf, type Place } from './document'

export type Writes = {
  dropped: string[]
  removed: Place[]
  /** In the order of insertion. One that exists keeps its place. */
  put: (Place & { body: string; terms: string[] })[]
}

/** The caller holds the tenant's lock. */
export async function writeDocumentsUnchecked(
  db: Db,
  tenant: string,
  { dropped, removed, put }: Writes,
): Promise<void> {
  if (dropped.length > 0)
    await db.$executeRaw`DELETE FROM "Document" WHERE tenant = ${tenant} AND collection = ANY(${dropped}::text[])`
  for (const collection of new Set(removed.map((place) => place.collection))) {
    const keys = removed.filter((place) => place.collection === collection).map(({ key }) => key)
    await db.$executeRaw`
      DELETE FROM "Document" WHERE tenant = ${tenant} AND collection = ${collection} AND key = ANY(${keys}::text[])`
  }
  if (put.length === 0) return
  const rows = JSON.stringify(put.map((row) => ({ ...row, digest: digestOf(row.body) })))
  await db.$executeRaw`
    INSERT INTO "Document" (tenant, collection, key, body, digest, terms)
    SELECT ${tenant}, collection, key, body, digest, terms FROM json_populate_recordset(NULL::"Document", ${rows}::json)
    ON CONFLICT (tenant, collection, key) DO UPDATE SET body = EXCLUDED.body, digest = EXCLUDED.digest, terms = EXCLUDED.terms`
}
