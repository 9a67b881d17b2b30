import { z } from 'zod'
import { type Actor, can, canSomewhere } from '@/lib/access/actor'
import { authorize, forbidden } from '@/lib/access/authorize'
import type { Permission } from '@/lib/access/permissions'
import { db } from '@/lib/db/db'
import { notFound } from '@/lib/runtime/app-error'
import { scopeOf } from './scope-of'

export const seqInput = z.coerce.number('Give an event number.').int().min(0)

export const canOnChain = (actor: Actor, permission: Permission, chain: string): boolean =>
  can(actor, permission, scopeOf(chain))

export async function authorizeChain(actor: Actor, permission: Permission, chain: string): Promise<void> {
  authorize(actor, permission, scopeOf(chain))
  if ((await db().chain.count({ where: { id: chain } })) === 0) throw notFound('tenant')
}

export function readsAnyLog(actor: Actor): boolean {
  if (actor.kind === 'person') return canSomewhere(actor, 'audit.read')
  return actor.kind === 'system' || can(actor, 'audit.read', actor.tenant)
}

/** The chains that the actor may read, in order. */
export async function findChains(actor: Actor): Promise<string[]> {
  if (!readsAnyLog(actor)) throw forbidden(actor, 'audit.read')
  const chains = await db().chain.findMany({ select: { id: true } })
  return chains
    .map(({ id }) => id)
    .filter((chain) => canOnChain(actor, 'audit.read', chain))
    .sort()
}
