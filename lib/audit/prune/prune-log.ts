import { z } from 'zod'
import type { Actor } from '@/lib/access/actor'
import { AppError } from '@/lib/runtime/app-error'
import { parseInput } from '@/lib/runtime/parse-input'
import { authorizeChain } from '../chain-access'
import { change } from '../change'
import { headOf } from '../checkpoints/checkpoint'
import { ownCheckpoint } from '../checkpoints/signing-keys'
import { ChainBreak } from '../verify/check-link'
import { walkTo } from '../watch/walk-chain'
import { checkKeptDecisions, digestDecisions, loadStart, pruningMac } from './pruning'
import { removePruned } from './remove-pruned'

export const pruneInput = z
  .looseObject({})
  .describe('The last line of an export. It says which events to remove, and proves that they were exported.')

/** Removes the start of a log, up to the end of an export that covers it. */
export async function pruneLog(
  actor: Actor,
  chain: string,
  input: unknown,
): Promise<{ first: number; through: number }> {
  await authorizeChain(actor, 'administer', chain)
  const receipt = ownCheckpoint(JSON.stringify(parseInput(pruneInput, input)), chain)
  if (receipt?.first === undefined)
    throw new AppError('invalid', 'Send the last line of an export of this log, unchanged.')
  const start = await loadStart(chain)
  const range = { first: start.seq + 1, through: receipt.size }
  if (range.through < range.first) throw new AppError('conflict', 'Those events are pruned already.')
  if (receipt.first > range.first) {
    throw new AppError(
      'conflict',
      `That export starts at event ${receipt.first}, and the log at ${range.first}. Prune the earlier events first.`,
    )
  }

  // Digested before the check, so that nothing which the check missed can be sealed in.
  const kept = await digestDecisions(chain, range.through)
  try {
    await checkKeptDecisions(chain)
    await walkTo(chain, start, headOf(receipt))
  } catch (error) {
    if (!(error instanceof ChainBreak)) throw error
    throw new AppError('conflict', `Pruning would hide a fault. ${error.message}`)
  }
  await change(actor, chain, async ({ db, record }) => {
    if ((await loadStart(chain, db)).seq !== start.seq) throw new AppError('conflict', 'The log was pruned meanwhile.')
    const fields = { chain, through: BigInt(range.through), head: receipt.head, kept }
    const pruning = { ...fields, mac: pruningMac(fields) }
    await db.pruning.upsert({ where: { chain }, create: pruning, update: pruning })
    record({ type: 'log.pruned', ...range, lastHash: receipt.head })
  })
  await removePruned(chain)
  return range
}
