import { db } from '@/lib/db/db'
import { type Actor, ALL_TENANTS, type Membership } from '../actor'
import { authorize } from '../authorize'
import { existingTenant } from '../existing-tenant'
import type { Role } from '../permissions'
import { type SignInWays, signInWays } from './get-account'

export type MemberView = SignInWays & {
  id: string
  name: string
  email: string
  roles: (Membership & { fromGroups: boolean })[]
}

/** Those with a role in the tenant, and only their roles there. For `ALL_TENANTS`, everyone and every role. */
export async function findMembers(actor: Actor, tenant: string): Promise<MemberView[]> {
  authorize(actor, 'administer', tenant)
  const here = tenant === ALL_TENANTS ? undefined : { tenant: { in: [await existingTenant(tenant), ALL_TENANTS] } }
  const users = await db().user.findMany({
    where: { removedAt: null, memberships: here && { some: here } },
    include: { memberships: { where: here, orderBy: { tenant: 'asc' } }, accounts: { select: { providerId: true } } },
    orderBy: { email: 'asc' },
  })
  return users.map(({ id, name, email, memberships, ...user }) => ({
    id,
    name,
    email,
    roles: memberships.map(({ tenant, role, fromGroups }) => ({ tenant, role: role as Role, fromGroups })),
    ...signInWays(user),
  }))
}
