import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import { INSTANCE_CHAIN } from '@/lib/audit/chain'
import { change } from '@/lib/audit/change'
import { type Db, db } from '@/lib/db/db'
import { AppError } from '@/lib/runtime/app-error'
import { parseInput } from '@/lib/runtime/parse-input'
import { ALL_TENANTS, can, type Person } from '../actor'
import { toPerson } from '../load-actor'
import type { Role } from '../permissions'
import { nameInput, passwordInput } from './account-fields'
import { addPasswordUnchecked, hashPassword, openAccountUnchecked } from './accounts'
import { assignRolesUnchecked, recordForTenant } from './assign-roles'
import { aboutInvitation, invitationDigest } from './invitations'

export const acceptanceInput = z.strictObject({
  code: z.string(),
  account: z
    .strictObject({ name: nameInput, password: passwordInput })
    .optional()
    .describe('For a newcomer. Someone who has an account signs in instead.'),
})

const gone = () =>
  new AppError('not_found', 'This invitation has been used, withdrawn or has expired. Ask for a new one.')

/** An invitation is worth only what its sender may still grant. */
async function openInvitation(db: Db, code: string) {
  const invitation = await db.invitation.findUnique({
    where: { digest: invitationDigest(code), expiresAt: { gt: new Date() } },
    include: { inviter: { include: { memberships: true } } },
  })
  if (!invitation || !can(toPerson(invitation.inviter), 'administer', invitation.tenant)) throw gone()
  return { invitation, user: await db.user.findUnique({ where: { email: invitation.email } }) }
}

export async function getInvitation(code: string) {
  const { invitation, user } = await openInvitation(db(), code)
  const { email, tenant, role, inviter } = invitation
  return { email, tenant, role: role as Role, inviter: inviter.email, hasAccount: user?.removedAt === null }
}

/** The link alone opens a new account. An existing one gains the role only while signed in, and is otherwise untouched. */
export async function acceptInvitation(visitor: Person | null, input: unknown): Promise<{ email: string }> {
  const { code, account } = parseInput(acceptanceInput, input)
  const {
    user: known,
    invitation: { email },
  } = await openInvitation(db(), code)
  const hasAccount = known?.removedAt === null
  if (hasAccount && visitor?.id !== known.id)
    throw new AppError('forbidden', `${email} has an account already. Sign in to it, then open the link again.`)
  if (!hasAccount && !account) throw new AppError('invalid', 'Give a name and a password for the new account.')

  const newcomer = !hasAccount && account && { name: account.name, hash: await hashPassword(account.password) }
  const person = toPerson({ id: known?.id ?? randomUUID(), email, name: account?.name ?? email })
  await change(person, INSTANCE_CHAIN, async (within) => {
    const { invitation, user } = await openInvitation(within.db, code)
    if (user?.updatedAt.getTime() !== known?.updatedAt.getTime())
      throw new AppError('conflict', 'This account changed a moment ago. Open the link again.')

    const { tenant, role, ...about } = aboutInvitation(invitation)
    const inviter = toPerson(invitation.inviter)
    await within.db.invitation.delete({ where: { id: invitation.id } })
    await recordForTenant(within, tenant, {
      type: 'invitation.accepted',
      ...about,
      tenant,
      role,
      inviter: inviter.email,
    })
    if (newcomer) {
      const emailVerified = can(inviter, 'administer', ALL_TENANTS)
      await openAccountUnchecked(within, { id: person.id, email, name: newcomer.name, emailVerified })
      await addPasswordUnchecked(within, person.id, newcomer.hash)
    }
    await assignRolesUnchecked(within, person, [{ tenant, role }])
  })
  return { email }
}
