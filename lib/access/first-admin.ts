import { randomUUID } from 'node:crypto'
import { INSTANCE_CHAIN } from '@/lib/audit/chain'
import { change } from '@/lib/audit/change'
import { ALL_TENANTS, system } from './actor'
import { auth } from './sign-in/auth'

export async function createFirstAdmin(email: string, password: string): Promise<void> {
  const hash = await (await auth().$context).password.hash(password)
  await change(system('setup'), INSTANCE_CHAIN, async ({ db, record }) => {
    if (await db.user.findFirst()) return
    const id = randomUUID()
    await db.user.create({
      data: {
        id,
        email,
        name: 'Admin',
        memberships: { create: { tenant: ALL_TENANTS, role: 'admin' } },
        accounts: { create: { id, providerId: 'credential', accountId: id, password: hash } },
      },
    })
    record({ type: 'person.created', personId: id, email })
  })
}
