import { sql } from '@/lib/db/db'
import type { EventRow } from './link-events'

// The embedded database has one connection, so a long read would hold up every call.
const PAGE = 500

export type StoredRow = Omit<EventRow, 'chain' | 'seq' | 'at'> & { seq: string; at: number }

const ALL_COLUMNS = `seq, (extract(epoch FROM at) * 1000)::float8 AS at, type, "actorId", "toolId", outcome, line`

async function* pages<Row extends object>(columns: string, chain: string, after: number, to: number) {
  for (let done = after; done < to; ) {
    const end = Math.min(done + PAGE, to)
    const rows = await sql<Row>(
      `SELECT ${columns} FROM "AuditEvent" WHERE chain = $1 AND seq > $2 AND seq <= $3 ORDER BY seq`,
      [chain, done, end],
    )
    if (rows.length > 0) yield rows
    done = rows.length > 0 ? end : (await nextSeq(chain, end)) - 1
  }
}

async function nextSeq(chain: string, after: number): Promise<number> {
  const [row] = await sql<{ seq: string | null }>(
    'SELECT min(seq) AS seq FROM "AuditEvent" WHERE chain = $1 AND seq > $2',
    [chain, after],
  )
  return Number(row?.seq ?? Number.POSITIVE_INFINITY)
}

/** The events after `after` and up to `to`, in short pages. */
export const readRowsUnchecked = (chain: string, after: number, to: number): AsyncGenerator<StoredRow[]> =>
  pages<StoredRow>(ALL_COLUMNS, chain, after, to)

export const readLinesUnchecked = (chain: string, after: number, to: number): AsyncGenerator<{ line: string }[]> =>
  pages<{ line: string }>('line', chain, after, to)
