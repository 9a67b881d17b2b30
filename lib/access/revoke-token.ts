import { z } from 'zod'
import { type Change, change, changeWithin } from '@/lib/audit/change'
import type { Prisma } from '@/lib/db/generated/client'
import { notFound } from '@/lib/runtime/app-error'
import { noteInput, parseInput } from '@/lib/runtime/parse-input'
import { type Actor, can, personOf } from './actor'
import { authorize } from './authorize'

export const revocationInput = z.strictObject({ note: noteInput })

/** By its owner, or by someone who could suspend it. */
export async function revokeToken(actor: Actor, tenant: string, id: string, input: unknown): Promise<void> {
  authorize(actor, 'token.own', tenant)
  const { note } = parseInput(revocationInput, input)
  await change(actor, tenant, async (within) => {
    const token = await within.db.token.findUnique({ where: { id, tenant } })
    if (!token || !(token.ownerId === personOf(actor)?.id || can(actor, 'incident.respond', tenant)))
      throw notFound('token')
    if (!token.revokedAt) await revokeUnchecked(within, token, note)
  })
}

export async function revokeUnchecked(
  { db, now, record }: Change,
  { id, name }: { id: string; name: string },
  note: string | null,
): Promise<void> {
  await db.token.update({
    where: { id },
    data: { revokedAt: now, accessTokens: { deleteMany: {} }, refreshTokens: { deleteMany: {} } },
  })
  record({ type: 'token.revoked', tokenId: id, token: name, note })
}

/** Inside a change of the instance: revokes tokens in any tenant, each in its own tenant's log. */
export async function revokeAllUnchecked(
  { db, actor }: Change,
  where: Prisma.TokenWhereInput,
  note: string,
): Promise<void> {
  for (const token of await db.token.findMany({ where: { ...where, revokedAt: null }, orderBy: { tenant: 'asc' } }))
    await changeWithin(db, actor, token.tenant, (own) => revokeUnchecked(own, token, note))
}
