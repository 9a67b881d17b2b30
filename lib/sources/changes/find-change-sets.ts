import { z } from 'zod'
import type { Actor } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { existingTenant } from '@/lib/access/existing-tenant'
import type { EventActor } from '@/lib/audit/event'
import { db } from '@/lib/db/db'
import type { ChangeSet } from '@/lib/db/generated/client'
import { parseInput, plainText } from '@/lib/runtime/parse-input'
import type { Changes } from './changes'
import { isApplying } from './source-turn'

export const changeSetQuery = z.object({
  source: plainText(64).optional(),
  limit: z.coerce.number().int().min(1).max(200).default(20),
})

/** An `interrupted` one keeps the batches that it wrote. The same import again, or the next sync, does the rest. */
export type ChangeSetHead = Changes & {
  id: string
  tenant: string
  source: string
  number: number
  at: string
  actor: EventActor
  state: 'applying' | 'done' | 'interrupted'
}

/** The newest first. */
export async function findChangeSets(actor: Actor, tenant: string, input: unknown): Promise<ChangeSetHead[]> {
  authorize(actor, 'catalog.read', tenant)
  const { source, limit } = parseInput(changeSetQuery, input)
  const orderBy = source === undefined ? { createdAt: 'desc' as const } : { number: 'desc' as const }
  return (
    await db().changeSet.findMany({ where: { tenant: await existingTenant(tenant), source }, orderBy, take: limit })
  ).map(headOf)
}

export function headOf(row: ChangeSet): ChangeSetHead {
  const { id, tenant, source, number } = row
  const state = row.state === 'done' ? 'done' : isApplying(row) ? 'applying' : 'interrupted'
  const changes: Changes = JSON.parse(row.changes)
  return {
    id,
    tenant,
    source,
    number,
    state,
    at: row.createdAt.toISOString(),
    actor: JSON.parse(row.actor),
    ...changes,
  }
}
