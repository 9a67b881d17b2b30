import { db, sql } from '@/lib/db/db'
import type { JsonObject } from '@/lib/definition/definition'
import { seal, unseal } from '@/lib/runtime/keys'

const PURPOSE = 'call-arguments'

/** One line for each event of a commit, empty where it has no arguments. Null if none has. */
export function sealArguments(tenant: string, firstSeq: number, texts: (string | undefined)[]): string | null {
  return texts.some(Boolean) ? seal(PURPOSE, `${tenant} ${firstSeq}`, texts.join('\n')) : null
}

export async function loadArgumentsUnchecked(tenant: string, seq: number): Promise<JsonObject | null> {
  const row = await db().callArguments.findFirst({
    where: { chain: tenant, seq: { lte: seq } },
    orderBy: { seq: 'desc' },
  })
  const text = row && unseal(PURPOSE, `${tenant} ${row.seq}`, row.sealed).split('\n')[seq - Number(row.seq)]
  return text ? JSON.parse(text) : null
}

export async function forgetArguments(olderThanDays: number): Promise<void> {
  // In short statements, so that calls get their turn on the embedded database.
  const statement = `DELETE FROM "CallArguments" WHERE ctid = ANY(ARRAY(
    SELECT ctid FROM "CallArguments" WHERE at < now() - $1 * interval '1 day' LIMIT 5000)) RETURNING 1`
  while ((await sql(statement, [olderThanDays])).length > 0);
}
