import { z } from 'zod'
import type { Actor } from '@/lib/access/actor'
import { db } from '@/lib/db/db'
import { parseInput } from '@/lib/runtime/parse-input'
import { authorizeChain, seqInput } from '../chain-access'
import type { Checkpoint } from './checkpoint'
import { ownCheckpoint } from './signing-keys'

const PAGE = 100

export const checkpointsInput = z.strictObject({
  cursor: seqInput.optional().describe('Only checkpoints of fewer events than this.'),
})

/** Newest first. */
export async function findCheckpoints(
  actor: Actor,
  chain: string,
  input: unknown,
): Promise<{ items: Checkpoint[]; nextCursor: number | null }> {
  await authorizeChain(actor, 'audit.read', chain)
  const { cursor } = parseInput(checkpointsInput, input)
  const rows = await db().checkpoint.findMany({
    where: { chain, size: { lt: cursor } },
    orderBy: { size: 'desc' },
    take: PAGE,
  })
  return {
    items: rows.flatMap(({ line }) => ownCheckpoint(line, chain) ?? []),
    nextCursor: rows.length === PAGE ? Number(rows.at(-1)?.size) : null,
  }
}
