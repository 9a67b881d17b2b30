import { db } from '@/lib/db/db'
import type { Actor, Person } from '../actor'
import { signedIn } from '../authorize'
import { PASSWORD_PROVIDER } from './accounts'

export type SignInWays = { password: boolean; twoFactor: boolean; sso: boolean }

export function signInWays(user: { twoFactorEnabled: boolean; accounts: { providerId: string }[] }): SignInWays {
  return {
    password: user.accounts.some(({ providerId }) => providerId === PASSWORD_PROVIDER),
    twoFactor: user.twoFactorEnabled,
    sso: user.accounts.some(({ providerId }) => providerId !== PASSWORD_PROVIDER),
  }
}

export async function getAccount(actor: Actor): Promise<Person & SignInWays> {
  const person = signedIn(actor)
  const user = await db().user.findUniqueOrThrow({ where: { id: person.id }, include: { accounts: true } })
  return { ...person, ...signInWays(user) }
}
