import type { Actor } from '@/lib/access/actor'
import { sql } from '@/lib/db/db'
import { findChains } from '../chain-access'
import { parseCheckpoint } from '../checkpoints/checkpoint'
import { type Alarm, findAlarms } from './find-alarms'

export type ChainState = {
  chain: string
  size: number
  /** The events that no checkpoint covers yet. */
  uncovered: number
  /** When the newest covered event was first signed. */
  signedAt: string | null
  verifiedAt: string | null
  prunedThrough: number
  alarms: Alarm[]
}

type Row = { chain: string; seq: string; line: string | null; verifiedAt: Date | null; through: string | null }

export async function findChainStates(actor: Actor): Promise<ChainState[]> {
  const rows = await sql<Row>(
    `SELECT id AS chain, seq,
       (SELECT line FROM "Checkpoint" WHERE chain = id ORDER BY size DESC LIMIT 1),
       (SELECT "verifiedAt" FROM "ChainCheck" WHERE chain = id), (SELECT through FROM "Pruning" WHERE chain = id)
     FROM "Chain" WHERE id = ANY($1) ORDER BY id COLLATE "C"`,
    [await findChains(actor)],
  )
  const alarms = await findAlarms(actor)
  return rows.map(({ chain, seq, line, verifiedAt, through }) => {
    const checkpoint = parseCheckpoint(line ?? '')
    return {
      chain,
      size: Number(seq),
      uncovered: Math.max(0, Number(seq) - (checkpoint?.size ?? 0)),
      signedAt: checkpoint?.at ?? null,
      verifiedAt: verifiedAt?.toISOString() ?? null,
      prunedThrough: Number(through),
      alarms: alarms.filter((alarm) => alarm.chain === chain),
    }
  })
}
