import type { Actor } from '@/lib/access/actor'
import { sql } from '@/lib/db/db'
import { findChains } from '../chain-access'
import { type Alarm, findAlarms } from './find-alarms'

export type ChainState = {
  chain: string
  size: number
  /** The events that no checkpoint covers yet. */
  uncovered: number
  verifiedAt: string | null
  prunedThrough: number
  alarms: Alarm[]
}

type Row = { chain: string; seq: string; covered: string | null; verifiedAt: Date | null; through: string | null }

export async function findChainStates(actor: Actor): Promise<ChainState[]> {
  const rows = await sql<Row>(
    `SELECT id AS chain, seq,
       (SELECT max(size) AS covered FROM "Checkpoint" WHERE chain = id),
       (SELECT "verifiedAt" FROM "ChainCheck" WHERE chain = id), (SELECT through FROM "Pruning" WHERE chain = id)
     FROM "Chain" WHERE id = ANY($1) ORDER BY id COLLATE "C"`,
    [await findChains(actor)],
  )
  const alarms = await findAlarms(actor)
  return rows.map(({ chain, seq, covered, verifiedAt, through }) => ({
    chain,
    size: Number(seq),
    uncovered: Math.max(0, Number(seq) - Number(covered)),
    verifiedAt: verifiedAt?.toISOString() ?? null,
    prunedThrough: Number(through),
    alarms: alarms.filter((alarm) => alarm.chain === chain),
  }))
}
