import { sql } from '@/lib/db/db'

export type Tally = Record<string, number>

export type CallCounts = {
  /** Outcomes, by the number of the approval under which the calls ran. */
  calls: Map<number, Tally>
  /** Reasons, by tool id. Null stands for names that no tool has. */
  refusals: Map<string | null, Tally>
}

type Row = { toolId: string | null; outcome: string | null; detail: string; count: number; last: [string, string] }

// In pages, so that calls get their turn on the embedded database. A quote inside a value is escaped, so no text can pose as a field.
const COUNT = `
  SELECT "toolId", outcome, count(*)::int, max(ARRAY[(extract(epoch FROM at) * 1000)::bigint, seq]) AS last,
    CASE outcome WHEN 'refused' THEN split_part(split_part(line, ',"reason":"', 2), '"', 1)
      ELSE split_part(split_part(line, ',"approvalSeq":', 2), ',', 1) END AS detail
  FROM (
    SELECT at, seq, "toolId", line, CASE WHEN seq > $5 THEN NULL
      WHEN type IN ('call.finished', 'call.refused') THEN outcome
      WHEN seq IN (SELECT seq FROM "UnfinishedCall" WHERE chain = $1) THEN 'unknown' END AS outcome
    FROM "AuditEvent" WHERE chain = $1 AND (at, seq) > ($2, $3) AND at < $4 ORDER BY at, seq LIMIT 2000
  ) page GROUP BY "toolId", outcome, detail`

export async function countCallsUnchecked(tenant: string, from: Date, to: Date, through: number): Promise<CallCounts> {
  const counts: CallCounts = { calls: new Map(), refusals: new Map() }
  let done = { at: Number(from), seq: 0 }
  for (;;) {
    const rows = await sql<Row>(COUNT, [tenant, new Date(done.at), done.seq, to, through])
    if (rows.length === 0) return counts
    for (const { toolId, outcome, detail, count, last } of rows) {
      if (outcome === 'refused') add(counts.refusals, toolId, detail, count)
      else if (outcome) add(counts.calls, Number(detail), outcome, count)
      const [at, seq] = [Number(last[0]), Number(last[1])]
      if ((at - done.at || seq - done.seq) > 0) done = { at, seq }
    }
  }
}

function add<Key>(tallies: Map<Key, Tally>, key: Key, name: string, count: number): void {
  const tally = tallies.get(key) ?? {}
  tallies.set(key, { ...tally, [name]: (tally[name] ?? 0) + count })
}

export const sumOf = (tallies: Iterable<Tally>): number =>
  [...tallies].flatMap((tally) => Object.values(tally)).reduce((sum, count) => sum + count, 0)
