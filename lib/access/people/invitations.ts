import { randomBytes, randomUUID } from 'node:crypto'
import { z } from 'zod'
import { INSTANCE_CHAIN } from '@/lib/audit/chain'
import { change } from '@/lib/audit/change'
import { db } from '@/lib/db/db'
import type { Invitation } from '@/lib/db/generated/client'
import { AppError, notFound } from '@/lib/runtime/app-error'
import { config } from '@/lib/runtime/config'
import { mac } from '@/lib/runtime/keys'
import { parseInput } from '@/lib/runtime/parse-input'
import { type Actor, ALL_TENANTS, can } from '../actor'
import { authorize, signedIn } from '../authorize'
import { existingTenant } from '../existing-tenant'
import { ROLES, type Role } from '../permissions'
import { emailInput } from './account-fields'
import { recordForTenant } from './assign-roles'

const LIFETIME_MS = 7 * 86_400_000

export const invitationInput = z.strictObject({ email: emailInput, role: z.enum(ROLES) })

export type InvitationView = { id: string; email: string; role: Role; inviter: string; expiresAt: Date }

export const invitationDigest = (code: string): string => mac('invitation', code)

export function aboutInvitation({ id, email, tenant, role }: Invitation) {
  return { invitationId: id, email, tenant, role: role as Role }
}

/** A second invitation to the same address replaces the first. */
export async function createInvitation(
  actor: Actor,
  tenant: string,
  input: unknown,
): Promise<{ id: string; url: string; expiresAt: Date }> {
  authorize(actor, 'administer', tenant)
  const { email, role } = parseInput(invitationInput, input)
  const [id, code] = [randomUUID(), randomBytes(32).toString('base64url')]
  return change(actor, INSTANCE_CHAIN, async (within) => {
    const { db, now } = within
    const user = await db.user.findUnique({ where: { email }, include: { memberships: { where: { tenant } } } })
    if (user?.removedAt && !can(actor, 'administer', ALL_TENANTS))
      throw new AppError('forbidden', 'Only an admin for all tenants can invite this address.')
    if (user?.memberships.some(({ fromGroups }) => !fromGroups))
      throw new AppError('conflict', `${email} has a role here already. Change it in the list of members.`)

    const expiresAt = new Date(now.getTime() + LIFETIME_MS)
    await db.invitation.deleteMany({ where: { tenant, email } })
    const invitation = await db.invitation.create({
      data: { id, tenant, email, role, expiresAt, digest: invitationDigest(code), inviterId: signedIn(actor).id },
    })
    await recordForTenant(within, tenant, { type: 'invitation.created', ...aboutInvitation(invitation) })
    return { id, url: `${config().url}/invitation?code=${code}`, expiresAt }
  })
}

export async function findInvitations(actor: Actor, tenant: string): Promise<InvitationView[]> {
  authorize(actor, 'administer', tenant)
  const invitations = await db().invitation.findMany({
    where: { tenant: await existingTenant(tenant), expiresAt: { gt: new Date() } },
    include: { inviter: true },
    orderBy: { createdAt: 'desc' },
  })
  return invitations.map(({ id, email, role, inviter, expiresAt }) => ({
    id,
    email,
    role: role as Role,
    inviter: inviter.email,
    expiresAt,
  }))
}

export async function withdrawInvitation(actor: Actor, tenant: string, id: string): Promise<void> {
  authorize(actor, 'administer', tenant)
  await change(actor, INSTANCE_CHAIN, async (within) => {
    const invitation = await within.db.invitation.findUnique({ where: { id, tenant } })
    if (!invitation) throw notFound('invitation')
    await within.db.invitation.delete({ where: { id } })
    await recordForTenant(within, tenant, { type: 'invitation.withdrawn', ...aboutInvitation(invitation) })
  })
}
