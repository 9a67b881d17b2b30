import { z } from 'zod'
import { INSTANCE_CHAIN } from '@/lib/audit/chain'
import { type Change, change } from '@/lib/audit/change'
import { type Db, db } from '@/lib/db/db'
import { AppError } from '@/lib/runtime/app-error'
import { parseInput } from '@/lib/runtime/parse-input'
import { ALL_TENANTS, system } from '../actor'
import { isSpent, spend } from '../sign-in/spend'
import { forgetFailures } from '../sign-in/throttle'
import { emailInput, nameInput, passwordInput } from './account-fields'
import {
  addPasswordUnchecked,
  hashPassword,
  openAccountUnchecked,
  shutOutUnchecked,
  vouchForUnchecked,
} from './accounts'
import { type AdminLink, readAdminLink, spentLink } from './admin-link'
import { assignRolesUnchecked } from './assign-roles'
import { hasAdmin } from './has-admin'

export const claimInput = z.strictObject({
  code: z.string(),
  email: emailInput.optional().describe('For the first admin. A recovery link names its own.'),
  name: nameInput.optional(),
  password: passwordInput,
})

export async function getAdminLink(code: string, within: Db = db()): Promise<AdminLink> {
  const link = readAdminLink(code)
  if ((await isSpent(within, code)) || (link.email === null && (await hasAdmin(within)))) throw spentLink()
  return link
}

export async function claimAdmin(input: unknown): Promise<{ email: string }> {
  const { code, password, ...given } = parseInput(claimInput, input)
  const email = (await getAdminLink(code)).email ?? given.email
  if (!email) throw new AppError('invalid', "Give the admin's email address.")
  const hash = await hashPassword(password)
  await change(system('operator'), INSTANCE_CHAIN, async (within) => {
    const { expiresAt } = await getAdminLink(code, within.db)
    await spend(within.db, code, new Date(expiresAt))
    await makeAdmin(within, email, hash, given.name)
  })
  return { email }
}

/** Does nothing once there is an admin, so a restart never resets a password. */
export async function createFirstAdminUnchecked(email: string, password: string): Promise<void> {
  const hash = await hashPassword(password)
  await change(system('operator'), INSTANCE_CHAIN, async (within) => {
    if (!(await hasAdmin(within.db))) await makeAdmin(within, email, hash)
  })
}

async function makeAdmin(within: Change, email: string, hash: string, name = 'Admin'): Promise<void> {
  const known = await within.db.user.findUnique({ where: { email, removedAt: null } })
  if (known) {
    await vouchForUnchecked(within, known)
    await shutOutUnchecked(within, known.id)
    within.record({ type: 'person.recovered', personId: known.id, email })
  }
  const user = known ?? (await openAccountUnchecked(within, { email, name, emailVerified: true }))
  await addPasswordUnchecked(within, user.id, hash)
  await forgetFailures(within.db, email)
  await assignRolesUnchecked(within, user, [{ tenant: ALL_TENANTS, role: 'admin' }])
}
