import { z } from 'zod'
import type { Actor } from '@/lib/access/actor'
import { db } from '@/lib/db/db'
import { AppError } from '@/lib/runtime/app-error'
import { parseInput } from '@/lib/runtime/parse-input'
import { authorizeChain, seqInput } from './chain-access'
import type { Checkpoint } from './checkpoints/checkpoint'
import { signHeads } from './checkpoints/sign-heads'
import { ownCheckpoint, signCheckpoint } from './checkpoints/signing-keys'
import { loadStart } from './prune/pruning'
import { readLinesUnchecked } from './read-rows'

export const exportInput = z.strictObject({
  from: seqInput.optional().describe('The size of a checkpoint. The export starts with the event after it.'),
  to: seqInput.optional().describe('The size of a checkpoint. The export ends with it.'),
})

export type LogExport = { fileName: string; bytes: AsyncGenerator<Buffer> }

/** JSON Lines, closed by a checkpoint. A damaged log is exported as it is, and fails `verify`. */
export async function exportLog(actor: Actor, chain: string, input: unknown): Promise<LogExport> {
  await authorizeChain(actor, 'audit.read', chain)
  const { from, to } = parseInput(exportInput, input)
  const { seq: pruned } = await loadStart(chain)
  const after = from ?? pruned
  if (Math.min(after, to ?? after) < pruned)
    throw new AppError('conflict', `Events 1 to ${pruned} were pruned. They are in an earlier export.`)
  if (to !== undefined && to < after) throw new AppError('invalid', '`to` must not be less than `from`.')
  if (after > pruned) await loadCheckpoint(chain, after)

  const closing = to === undefined ? (await signHeads(chain)).get(chain) : await loadCheckpoint(chain, to)

  async function* bytes() {
    for await (const rows of readLinesUnchecked(chain, after, closing?.size ?? Number.MAX_SAFE_INTEGER))
      yield Buffer.from(rows.map(({ line }) => `${line}\n`).join(''))
    if ((await loadStart(chain)).seq > after) throw new AppError('conflict', 'The log was pruned during the export.')
    if (closing) yield Buffer.from(`${JSON.stringify(signCheckpoint({ ...closing, first: after + 1 }))}\n`)
  }
  return { fileName: `${chain}-audit-${after + 1}-${closing?.size ?? 'unsigned'}.jsonl`, bytes: bytes() }
}

async function loadCheckpoint(chain: string, size: number): Promise<Checkpoint> {
  const row = await db().checkpoint.findUnique({ where: { chain_size: { chain, size } } })
  const checkpoint = ownCheckpoint(row?.line, chain)
  if (checkpoint?.size !== size)
    throw new AppError('invalid', `No checkpoint ends at event ${size}. Choose one from this log's list.`)
  return checkpoint
}
