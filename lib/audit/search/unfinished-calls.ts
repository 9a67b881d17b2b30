import { sql } from '@/lib/db/db'
import type { AuditEvent } from '../event'

/**
 * Notes the starts that a stretch of the log leaves open. Signing reads every event anyway, and this spares each
 * call a write to an index from finish to start.
 */
export function trackUnfinishedCalls(
  chain: string,
  after: number,
  through: number,
): { see(event: AuditEvent): void; save(): Promise<void> } {
  const open = new Set<number>()
  const closedLate: number[] = []
  return {
    see(event) {
      if (event.type === 'call.started') open.add(event.seq)
      else if (event.type === 'call.finished' && event.startedSeq !== null && !open.delete(event.startedSeq))
        closedLate.push(event.startedSeq)
    },
    async save() {
      if (after === through) return
      // The stretch may have been noted in part before, by another replica or just before a crash.
      await sql(
        `WITH closed AS (DELETE FROM "UnfinishedCall" WHERE chain = $1
           AND (seq = ANY($3::bigint[]) OR seq > $4 AND seq <= $5 AND seq <> ALL($2::bigint[])))
         INSERT INTO "UnfinishedCall" SELECT $1, unnest($2::bigint[]) ON CONFLICT DO NOTHING`,
        [chain, [...open], closedLate, after, through],
      )
    },
  }
}

export const placeKey = ({ chain, seq }: { chain: string; seq: number | string }): string => `${chain} ${seq}`

/** The starts among these events that have no finish, by `placeKey`. Only events past the last checkpoint are searched. */
export async function findUnfinished(events: AuditEvent[]): Promise<Set<string>> {
  const finished = new Set(
    events.flatMap((event) =>
      event.type === 'call.finished' ? placeKey({ chain: event.chain, seq: event.startedSeq ?? 0 }) : [],
    ),
  )
  const starts = events.filter((event) => event.type === 'call.started' && !finished.has(placeKey(event)))
  if (starts.length === 0) return new Set()
  const rows = await sql<{ chain: string; seq: string }>(
    `SELECT s.chain, s.seq FROM unnest($1::text[], $2::bigint[]) AS s(chain, seq),
       LATERAL (SELECT coalesce(max(size), 0) AS size FROM "Checkpoint" WHERE chain = s.chain) covered
     WHERE CASE WHEN s.seq > covered.size OR EXISTS (SELECT FROM "UnfinishedCall" u WHERE (u.chain, u.seq) = (s.chain, s.seq))
       THEN (SELECT e.seq FROM "AuditEvent" e
         WHERE e.chain = s.chain AND e.seq > greatest(s.seq, covered.size) AND strpos(e.line, ',"startedSeq":' || s.seq || ',') > 0
         ORDER BY e.seq LIMIT 1) IS NULL END`,
    [starts.map(({ chain }) => chain), starts.map(({ seq }) => seq)],
  )
  return new Set(rows.map(placeKey))
}
