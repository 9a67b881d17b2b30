import { z } from 'zod'
import type { Actor } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { change } from '@/lib/audit/change'
import type { AuditEvent } from '@/lib/audit/event'
import { db } from '@/lib/db/db'
import type { JsonObject } from '@/lib/definition/definition'
import { AppError, notFound } from '@/lib/runtime/app-error'
import { noteInput, parseInput } from '@/lib/runtime/parse-input'
import { loadArgumentsUnchecked } from './kept-arguments'

export const revealInput = z.strictObject({ note: noteInput })

/** The arguments of the call that an event is about. They are released only once the reveal is on record. */
export async function revealArguments(
  actor: Actor,
  tenant: string,
  seq: number,
  input: unknown,
): Promise<{ arguments: JsonObject }> {
  authorize(actor, 'audit.reveal', tenant)
  const { note } = parseInput(revealInput, input)
  const row = Number.isSafeInteger(seq) ? await db().auditEvent.findFirst({ where: { chain: tenant, seq } }) : null
  const event: AuditEvent | null = row && JSON.parse(row.line)
  if (event?.type !== 'call.started' && event?.type !== 'call.finished') throw notFound('call')

  const args = await loadArgumentsUnchecked(tenant, (event.type === 'call.finished' && event.startedSeq) || seq)
  if (!args) throw new AppError('not_found', "This call's arguments are no longer kept.")
  await change(actor, tenant, async ({ record }) =>
    record({ type: 'call.revealed', toolId: event.toolId, callSeq: seq, note }),
  )
  return { arguments: args }
}
