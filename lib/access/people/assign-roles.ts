import { type Change, changeWithin } from '@/lib/audit/change'
import type { EventDraft } from '@/lib/audit/event'
import { AppError } from '@/lib/runtime/app-error'
import { ALL_TENANTS, can } from '../actor'
import { toPerson } from '../load-actor'
import type { Role } from '../permissions'
import { revokeAllUnchecked } from '../revoke-token'
import { INSTANCE_ADMIN } from './has-admin'

/** Who may enter is decided under the instance's lock, and told to the tenant's log as well. */
export async function recordForTenant({ db, actor, record }: Change, tenant: string, event: EventDraft): Promise<void> {
  record(event)
  if (tenant !== ALL_TENANTS) await changeWithin(db, actor, tenant, async (own) => own.record(event))
}

export type Assignment = { tenant: string; role: Role | null; fromGroups?: boolean }
type Holder = { id: string; email: string }

/** Inside a change of the instance: gives each role or, for null, takes it away. Tokens that no role allows any more end. */
export async function assignRolesUnchecked(within: Change, holder: Holder, assignments: Assignment[]): Promise<void> {
  for (const assignment of assignments) await assign(within, holder, assignment)
  const person = toPerson(
    await within.db.user.findUniqueOrThrow({ where: { id: holder.id }, include: { memberships: true } }),
  )
  const allowed = person.memberships.map(({ tenant }) => tenant).filter((tenant) => can(person, 'token.own', tenant))
  if (!allowed.includes(ALL_TENANTS))
    await revokeAllUnchecked(
      within,
      { ownerId: holder.id, tenant: { notIn: allowed } },
      'Its owner lost the role for it.',
    )
}

async function assign(
  within: Change,
  { id: userId, email }: Holder,
  { tenant, role, fromGroups = false }: Assignment,
): Promise<void> {
  const { db } = within
  const where = { userId_tenant: { userId, tenant } }
  const held = await db.membership.findUnique({ where })
  const previousRole = (held?.role ?? null) as Role | null
  if (role) {
    const data = { role, fromGroups }
    await db.membership.upsert({ where, create: { userId, tenant, ...data }, update: data })
  } else if (held) await db.membership.delete({ where })
  if (role === previousRole) return

  // Groups can change at the provider at any time, so an admin who does not depend on them must remain.
  const wasNamedAdmin = tenant === ALL_TENANTS && previousRole === 'admin' && !held?.fromGroups
  if (wasNamedAdmin && !(await db.membership.findFirst({ where: { ...INSTANCE_ADMIN, fromGroups: false } })))
    throw new AppError('conflict', `${email} is the last admin appointed for all tenants. Appoint another first.`)

  await recordForTenant(within, tenant, { type: 'role.changed', personId: userId, email, tenant, role, previousRole })
}
