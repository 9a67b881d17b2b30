import { flushCalls } from '@/lib/calls/call-log'
import { db } from '@/lib/db/db'
import { config } from '@/lib/runtime/config'
import { inTurn } from '@/lib/runtime/in-turn'
import type { Head } from '../chain'
import { trackUnfinishedCalls } from '../search/unfinished-calls'
import { ChainBreak, EMPTY } from '../verify/check-link'
import { markVerified } from '../watch/check-chain'
import { raiseAlarm } from '../watch/raise-alarm'
import { walkTo } from '../watch/walk-chain'
import { type Checkpoint, headOf } from './checkpoint'
import { type Held, hold } from './held-checkpoints'
import { type Anchored, loadAnchors } from './load-anchors'
import { currentKeyId, signCheckpoint } from './signing-keys'

/** Signs the head of every chain, or of one. A head that does not extend the last checkpoint raises the alarm instead. */
export function signHeads(only?: string): Promise<Held> {
  return inTurn('sign-heads', () => signInTurn(only))
}

async function signInTurn(only?: string): Promise<Held> {
  await flushCalls()
  const keyId = await currentKeyId()
  const signed: Held = new Map()
  const grown: Checkpoint[] = []
  for (const anchored of await loadAnchors(only)) {
    const { chain } = anchored
    try {
      const { seq: size, head } = await checkExtension(anchored)
      const checkpoint = signCheckpoint({ chain, size, head, at: new Date().toISOString(), keyId })
      signed.set(chain, checkpoint)
      if (size > anchored.storedSize) grown.push(checkpoint)
    } catch (error) {
      if (!(error instanceof ChainBreak)) throw error
      await raiseAlarm(chain, 'chain', error.message)
    }
  }
  // This commit also flushes every event before it, so no crash can leave the file ahead of the database.
  await db().checkpoint.createMany({
    data: grown.map((checkpoint) => ({
      chain: checkpoint.chain,
      size: checkpoint.size,
      line: JSON.stringify(checkpoint),
    })),
    skipDuplicates: true,
  })
  await hold(config().dataDir, [...signed.values()])
  return signed
}

async function checkExtension({ chain, anchor, head, strayRows }: Anchored): Promise<Head> {
  const from = anchor ? headOf(anchor) : EMPTY
  if (!head) throw new ChainBreak(1, `The whole log is gone, though a checkpoint covers ${from.seq} events of it.`)
  if (head.seq < from.seq) {
    throw new ChainBreak(
      head.seq + 1,
      `The log ends at event ${head.seq}, though a checkpoint of ${anchor?.at} covers ${from.seq}. It was cut, or put back to an older state.`,
    )
  }
  if (strayRows) throw new ChainBreak(head.seq + 1, `The database holds events past the log's end at ${head.seq}.`)
  const calls = trackUnfinishedCalls(chain, from.seq, head.seq)
  await walkTo(chain, from, head, { onEvent: calls.see })
  await calls.save()
  if (!anchor) await markVerified(chain)
  return head
}
