import { sql } from '@/lib/db/db'
import { config } from '@/lib/runtime/config'
import type { Head } from '../chain'
import type { Checkpoint } from './checkpoint'
import { readHeld } from './held-checkpoints'
import { ownCheckpoint } from './signing-keys'

export type Anchored = {
  chain: string
  /** What the head has to extend. */
  anchor: Checkpoint | null
  /** Null when the database has no such chain. */
  head: Head | null
  strayRows: boolean
  storedSize: number
}

type Row = { chain: string; seq: string; head: string; strayRows: boolean; size: string | null; line: string | null }

/** Each chain's head beside its last checkpoint. Checkpoints are read no later than heads, so that none can be ahead by chance. */
export async function loadAnchors(only?: string): Promise<Anchored[]> {
  const held = readHeld(config().dataDir)
  const rows = await sql<Row>(
    `SELECT id AS chain, seq, head, size, line,
       coalesce((SELECT max(e.seq) FROM "AuditEvent" e WHERE e.chain = id) > seq, false) AS "strayRows"
     FROM "Chain" LEFT JOIN LATERAL (
       SELECT size, line FROM "Checkpoint" WHERE chain = id ORDER BY size DESC LIMIT 1) stored ON true
     WHERE $1::text IS NULL OR id = $1`,
    [only],
  )
  const present = new Set(rows.map(({ chain }) => chain))
  const gone = [...held.values()].filter(({ chain }) => !present.has(chain) && (only ?? chain) === chain)
  return [
    ...rows.map(({ chain, seq, head, strayRows, size, line }) => ({
      chain,
      // A new replica holds nothing yet, and takes over from what the others signed.
      anchor: held.get(chain) ?? ownCheckpoint(line, chain),
      head: { seq: Number(seq), head },
      strayRows,
      storedSize: Number(size ?? -1),
    })),
    ...gone.map((anchor) => ({ chain: anchor.chain, anchor, head: null, strayRows: false, storedSize: -1 })),
  ]
}
