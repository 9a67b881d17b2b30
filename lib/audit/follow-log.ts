import { z } from 'zod'
import type { Actor } from '@/lib/access/actor'
import { flushCalls } from '@/lib/calls/call-log'
import { db } from '@/lib/db/db'
import { AppError } from '@/lib/runtime/app-error'
import { parseInput } from '@/lib/runtime/parse-input'
import { authorizeChain, seqInput } from './chain-access'
import type { AuditEvent } from './event'
import { loadStart } from './prune/pruning'

export const followInput = z.strictObject({
  cursor: seqInput.default(0).describe('The `seq` of the last event that you have.'),
  limit: z.coerce.number().int().min(1).max(1000, 'The limit is 1,000 events a page.').default(500),
})

export type FollowPage = { items: AuditEvent[]; nextCursor: number; prunedThrough: number }

/** Oldest first. Events commit in the order of their numbers, so a follower misses none and sees none twice. */
export async function followLog(actor: Actor, chain: string, input: unknown): Promise<FollowPage> {
  await authorizeChain(actor, 'audit.read', chain)
  const { cursor, limit } = parseInput(followInput, input)
  await flushCalls()
  const { seq: size } = await db().chain.findUniqueOrThrow({ where: { id: chain } })
  // Otherwise the events that take those numbers again would be skipped without a word.
  if (cursor > size)
    throw new AppError(
      'conflict',
      `The log ends at event ${size}, before your cursor. It was cut or restored from a backup; follow it again from an earlier event.`,
    )
  const { seq: prunedThrough } = await loadStart(chain)
  const after = Math.max(cursor, prunedThrough)
  const rows = await db().auditEvent.findMany({
    where: { chain, seq: { gt: after } },
    select: { seq: true, line: true },
    orderBy: { seq: 'asc' },
    take: limit,
  })
  return {
    items: rows.map(({ line }) => JSON.parse(line)),
    nextCursor: Number(rows.at(-1)?.seq ?? after),
    prunedThrough,
  }
}
