import type { TokenActor } from '@/lib/access/actor'
import { sql } from '@/lib/db/db'

/** Counts a call against the token's cap, in the database so that all replicas share it. False when it is past the cap. */
export async function takeRate({ id, caps }: TokenActor): Promise<boolean> {
  if (caps.callsPerMinute === undefined) return true
  const [row] = await sql<{ calls: number }>(
    `INSERT INTO "TokenRate" AS rate VALUES ($1, now(), 1) ON CONFLICT ("tokenId") DO UPDATE SET
       calls = CASE WHEN rate.since > now() - interval '1 minute' THEN rate.calls + 1 ELSE 1 END,
       since = CASE WHEN rate.since > now() - interval '1 minute' THEN rate.since ELSE now() END
     RETURNING calls`,
    [id],
  )
  return row !== undefined && row.calls <= caps.callsPerMinute
}
