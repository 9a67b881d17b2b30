import { randomUUID } from 'node:crypto'
import { APIError } from 'better-auth/api'
import { z } from 'zod'
import { INSTANCE_CHAIN } from '@/lib/audit/chain'
import { type Change, change } from '@/lib/audit/change'
import type { Db } from '@/lib/db/db'
import type { User } from '@/lib/db/generated/client'
import { ALL_TENANTS, type Membership, system } from '../actor'
import { emailInput, nameInput } from '../people/account-fields'
import { openAccountUnchecked, shutOutUnchecked, vouchForUnchecked } from '../people/accounts'
import { assignRolesUnchecked } from '../people/assign-roles'
import { INSTANCE_ADMIN } from '../people/has-admin'
import { ROLES } from '../permissions'
import type { RefusalCode } from '../refusals'
import { SSO_PROVIDER } from './sso'
import type { SsoSettings } from './sso-settings'

const identityClaims = z.object({
  sub: z.string().min(1),
  email: emailInput,
  email_verified: z.union([z.boolean(), z.stringbool()]).optional(),
  name: nameInput.optional().catch(undefined),
})
type Identity = z.output<typeof identityClaims>

const refused = (code: RefusalCode) => new APIError('FOUND', undefined, { location: `/refused?error=${code}` })

/** A subject means something only at its own issuer. */
export const identityKey = ({ issuer }: SsoSettings, subject: string): string => `${issuer} ${subject}`

/** Finds or opens the account for claims that the provider has signed, and brings its roles in line with its groups. */
export async function admitIdentity(
  settings: SsoSettings,
  claims: Record<string, unknown>,
): Promise<{ email: string }> {
  const { data: identity } = identityClaims.safeParse(claims)
  if (!identity) throw refused('email_not_found')
  const groups = [claims[settings.groupsClaim]].flat()

  const admitted = await change(system('single sign-on'), INSTANCE_CHAIN, async (within) => {
    const { db } = within
    const roles = await rolesOf(db, settings, groups)
    const user = await accountFor(within, settings, identity, roles)
    await syncRoles(within, user, roles)
    const hasRole = await db.membership.findFirst({ where: { userId: user.id } })
    return hasRole || (await isInvited(db, user.email)) ? user : null
  })
  // Outside the change, so that the loss of the last role is kept.
  if (!admitted) throw refused('no_role')
  return { email: admitted.email }
}

/** For each tenant that exists, the first of `ROLES` that any group gives. */
async function rolesOf(db: Db, { groupRoles }: SsoSettings, groups: unknown[]): Promise<Membership[]> {
  const given = groupRoles
    .filter(({ group }) => groups.includes(group))
    .sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role))
  const tenants = await db.tenant.findMany({ where: { slug: { in: given.map(({ tenant }) => tenant) } } })
  return [ALL_TENANTS, ...tenants.map(({ slug }) => slug)].flatMap(
    (slug) => given.find(({ tenant }) => tenant === slug) ?? [],
  )
}

async function isInvited(db: Db, email: string): Promise<boolean> {
  return (await db.invitation.findFirst({ where: { email, expiresAt: { gt: new Date() } } })) !== null
}

async function accountFor(within: Change, settings: SsoSettings, identity: Identity, roles: Membership[]) {
  const { db, record } = within
  const { sub, email, email_verified: verified, name = email } = identity
  const key = { providerId: SSO_PROVIDER, accountId: identityKey(settings, sub) }
  const linked = await db.account.findUnique({ where: { providerId_accountId: key }, include: { user: true } })
  if (linked) return linked.user

  const known = await db.user.findUnique({ where: { email }, include: { accounts: true } })
  // Some providers never say. Their word is enough to open a new account, never to enter an old one.
  if (known ? !verified : verified === false) throw refused('email_unverified')
  const active = known?.removedAt ? null : known
  const invited = await isInvited(db, email)
  if (known?.removedAt && !invited) throw refused('removed')
  if (!active && !invited && roles.length === 0) throw refused('no_role')
  if (known?.emailVerified && known.accounts.some(({ accountId }) => accountId.startsWith(identityKey(settings, ''))))
    throw refused('email_taken')

  const user = active ?? (await openAccountUnchecked(within, { email, name, emailVerified: verified === true }))
  if (active) await handToProvider(within, active)
  await db.account.create({ data: { id: randomUUID(), userId: user.id, ...key } })
  record({ type: 'person.linked', personId: user.id, email, reclaimed: active?.emailVerified === false })
  return user
}

/** With a password, someone could keep their groups' roles for ever. An appointed admin keeps theirs, for an outage. */
async function handToProvider(within: Change, user: User): Promise<void> {
  await vouchForUnchecked(within, user)
  const where = { userId: user.id, ...INSTANCE_ADMIN, fromGroups: false }
  if (!(await within.db.membership.findFirst({ where }))) await shutOutUnchecked(within, user.id)
}

/** A role that an admin gave by hand stands, whatever the groups say. */
async function syncRoles(within: Change, user: User, roles: Membership[]): Promise<void> {
  const held = await within.db.membership.findMany({ where: { userId: user.id } })
  const given = roles.filter(({ tenant }) => !held.some((own) => own.tenant === tenant && !own.fromGroups))
  const lost = held.filter(({ tenant, fromGroups }) => fromGroups && !roles.some((each) => each.tenant === tenant))
  await assignRolesUnchecked(within, user, [
    ...given.map(({ tenant, role }) => ({ tenant, role, fromGroups: true })),
    ...lost.map(({ tenant }) => ({ tenant, role: null })),
  ])
}
