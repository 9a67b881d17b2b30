import { INSTANCE_CHAIN } from '@/lib/audit/chain'
import { change } from '@/lib/audit/change'
import { notFound } from '@/lib/runtime/app-error'
import { type Actor, ALL_TENANTS } from '../actor'
import { authorize } from '../authorize'
import { revokeAllUnchecked } from '../revoke-token'
import { shutOutUnchecked } from './accounts'
import { assignRolesUnchecked } from './assign-roles'

export async function removePerson(actor: Actor, id: string): Promise<void> {
  authorize(actor, 'administer', ALL_TENANTS)
  await change(actor, INSTANCE_CHAIN, async (within) => {
    const { db, now, record } = within
    const user = await db.user.findUnique({ where: { id, removedAt: null }, include: { memberships: true } })
    if (!user) throw notFound('person')
    await revokeAllUnchecked(within, { ownerId: id }, 'Its owner was removed.')
    await assignRolesUnchecked(
      within,
      user,
      user.memberships.map(({ tenant }) => ({ tenant, role: null })),
    )
    await shutOutUnchecked(within, id)
    await db.invitation.deleteMany({ where: { OR: [{ inviterId: id }, { email: user.email }] } })
    await db.user.update({ where: { id }, data: { removedAt: now } })
    record({ type: 'person.removed', personId: id, email: user.email })
  })
}
