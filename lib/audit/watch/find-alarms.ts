import type { Actor } from '@/lib/access/actor'
import { db } from '@/lib/db/db'
import { canOnChain } from '../chain-access'

export type Alarm = { chain: string; kind: string; detail: string; raisedAt: string }

export async function findAlarms(actor: Actor): Promise<Alarm[]> {
  const alarms = await db().chainAlarm.findMany({ orderBy: { raisedAt: 'asc' } })
  return alarms
    .filter(({ chain }) => canOnChain(actor, 'audit.read', chain))
    .map((alarm) => ({ ...alarm, raisedAt: alarm.raisedAt.toISOString() }))
}
