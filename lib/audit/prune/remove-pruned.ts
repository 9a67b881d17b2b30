import { sql } from '@/lib/db/db'
import { DECISION_TYPES } from '../decisions'
import { loadStart } from './pruning'

const BATCH = 1000

/** Deletes what a recorded pruning covers, a little at a time, so that calls go on meanwhile. */
export async function removePruned(chain: string): Promise<void> {
  const { seq: through } = await loadStart(chain)
  if (through === 0) return
  for (let done: string | null = '0'; done !== null; ) {
    const rows: { last: string | null }[] = await sql(
      `WITH batch AS (SELECT max(seq) AS last FROM (
         SELECT seq FROM "AuditEvent" WHERE chain = $1 AND seq > $2 AND seq <= $3 ORDER BY seq LIMIT ${BATCH}) page),
       removed AS (DELETE FROM "AuditEvent"
         WHERE chain = $1 AND seq > $2 AND seq <= (SELECT last FROM batch) AND type <> ALL($4))
       SELECT last FROM batch`,
      [chain, done, through, DECISION_TYPES],
    )
    done = rows[0]?.last ?? null
  }
  await sql('DELETE FROM "UnfinishedCall" WHERE chain = $1 AND seq <= $2', [chain, through])
  await sql('DELETE FROM "Checkpoint" WHERE chain = $1 AND size < $2', [chain, through])
}
