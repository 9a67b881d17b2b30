import { randomUUID } from 'node:crypto'
import type { Change } from '@/lib/audit/change'
import type { User } from '@/lib/db/generated/client'
import { revokeAllUnchecked } from '../revoke-token'
import { auth } from '../sign-in/auth'

export const PASSWORD_PROVIDER = 'credential'

/** Slow by design, so call it before a change and not inside one. */
export async function hashPassword(password: string): Promise<string> {
  return (await auth().$context).password.hash(password)
}

/** Makes the account, or brings back that of a removed person. It has no role and no way in yet. */
export async function openAccountUnchecked(
  { db, record }: Change,
  { id = randomUUID(), ...fields }: Pick<User, 'email' | 'name' | 'emailVerified'> & { id?: string },
): Promise<User> {
  const user = await db.user.upsert({
    where: { email: fields.email },
    create: { id, ...fields },
    update: { ...fields, removedAt: null },
  })
  record({ type: 'person.created', personId: user.id, email: user.email })
  return user
}

export async function addPasswordUnchecked({ db }: Change, userId: string, hash: string): Promise<void> {
  await db.account.create({
    data: { id: randomUUID(), userId, accountId: userId, providerId: PASSWORD_PROVIDER, password: hash },
  })
}

/** Ends every session and way of signing in. */
export async function shutOutUnchecked({ db }: Change, id: string): Promise<void> {
  const all = { deleteMany: {} }
  await db.user.update({
    where: { id },
    data: { sessions: all, accounts: all, twofactors: all, twoFactorEnabled: false },
  })
}

/**
 * The address's real owner has turned up. A tenant's admin can open an account under any address, so unless someone
 * vouched for this one, whoever held it until now keeps nothing.
 */
export async function vouchForUnchecked(within: Change, { id, emailVerified }: User): Promise<void> {
  if (emailVerified) return
  await shutOutUnchecked(within, id)
  await revokeAllUnchecked(within, { ownerId: id }, "The account passed to its address's proven owner.")
  await within.db.user.update({ where: { id }, data: { emailVerified: true } })
}
