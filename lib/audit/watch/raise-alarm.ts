import { system } from '@/lib/access/actor'
import { db } from '@/lib/db/db'
import { log } from '@/lib/runtime/log'
import { INSTANCE_CHAIN } from '../chain'
import { change } from '../change'

export const VERIFIER = system('verifier')

export type AlarmKind = 'chain' | 'approval'

/** Logs it every time. The banner and the events come once, until an admin has cleared the alarm. */
export async function raiseAlarm(chain: string, kind: AlarmKind, detail: string): Promise<void> {
  log.error({ chain, kind }, `AUDIT ALARM in ${chain}: ${detail}`)
  // Apart from the events, which a damaged chain may not take.
  const { count } = await db().chainAlarm.createMany({ data: { chain, kind, detail }, skipDuplicates: true })
  if (count === 0) return
  for (const target of new Set([INSTANCE_CHAIN, chain])) {
    await change(VERIFIER, target, async ({ record }) => record({ type: 'log.alarm', log: chain, kind, detail })).catch(
      (err) => log.error({ err, chain: target }, 'The alarm could not be recorded in this chain'),
    )
  }
}
