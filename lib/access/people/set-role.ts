import { z } from 'zod'
import { INSTANCE_CHAIN } from '@/lib/audit/chain'
import { change } from '@/lib/audit/change'
import { AppError, notFound } from '@/lib/runtime/app-error'
import { parseInput } from '@/lib/runtime/parse-input'
import type { Actor } from '../actor'
import { authorize } from '../authorize'
import { ROLES } from '../permissions'
import { assignRolesUnchecked } from './assign-roles'

export const roleInput = z.strictObject({ role: z.enum(ROLES).nullable().describe('Null takes the role away.') })

/** Changes a role that the person holds. A first role takes an invitation, whose link shows who holds the account. */
export async function setRole(actor: Actor, tenant: string, userId: string, input: unknown): Promise<void> {
  authorize(actor, 'administer', tenant)
  const { role } = parseInput(roleInput, input)
  await change(actor, INSTANCE_CHAIN, async (within) => {
    const held = await within.db.membership.findFirst({ where: { userId, tenant }, include: { user: true } })
    if (!held) throw notFound('member')
    if (held.fromGroups)
      throw new AppError('conflict', "This role comes from the identity provider's groups. Change it there.")
    await assignRolesUnchecked(within, held.user, [{ tenant, role }])
  })
}
