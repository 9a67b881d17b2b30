import { db } from '@/lib/db/db'
import { headOf } from '../checkpoints/checkpoint'
import { loadAnchors } from '../checkpoints/load-anchors'
import { checkKeptDecisions } from '../prune/pruning'
import { removePruned } from '../prune/remove-pruned'
import { ChainBreak, EMPTY } from '../verify/check-link'
import { raiseAlarm } from './raise-alarm'
import { type WalkOptions, walkTo } from './walk-chain'

/** Checks a chain from its start to its last checkpoint; signing checks the rest. False if it raised the alarm. */
export async function checkChain(chain: string, options?: WalkOptions): Promise<boolean> {
  const [{ anchor, head } = { anchor: null, head: null }] = await loadAnchors(chain)
  try {
    await walkTo(chain, EMPTY, anchor ? headOf(anchor) : (head ?? EMPTY), options)
    await checkKeptDecisions(chain)
  } catch (error) {
    if (!(error instanceof ChainBreak)) throw error
    await raiseAlarm(chain, 'chain', error.message)
    return false
  }
  // A pruning may have been interrupted.
  await removePruned(chain)
  await markVerified(chain)
  return true
}

export async function markVerified(chain: string): Promise<void> {
  const checked = { chain, verifiedAt: new Date() }
  await db().chainCheck.upsert({ where: { chain }, create: checked, update: checked })
}
