import type { Actor } from '@/lib/access/actor'
import { db } from '@/lib/db/db'
import { authorizeChain } from '../chain-access'
import { change } from '../change'
import { signHeads } from '../checkpoints/sign-heads'
import { checkApprovals } from './check-approvals'
import { checkChain } from './check-chain'
import { type Alarm, findAlarms } from './find-alarms'

/** Runs every check now. Only this clears an alarm, so that none can come and go unseen. */
export async function verifyChain(actor: Actor, chain: string): Promise<{ intact: boolean; alarms: Alarm[] }> {
  await authorizeChain(actor, 'administer', chain)
  const earlier = (await db().chainAlarm.findMany({ where: { chain } })).map(({ kind }) => kind)
  const signed = (await signHeads(chain)).get(chain)
  const whole = await checkChain(chain)
  const approvalsStand = await checkApprovals(chain)
  if (signed && whole && approvalsStand) {
    await change(actor, chain, async ({ db, record }) => {
      const { count } = await db.chainAlarm.deleteMany({ where: { chain, kind: { in: earlier } } })
      record({ type: 'log.verified', through: signed.size, clearedAlarm: count > 0 })
    })
  }
  const alarms = (await findAlarms(actor)).filter((alarm) => alarm.chain === chain)
  return { intact: alarms.length === 0, alarms }
}
