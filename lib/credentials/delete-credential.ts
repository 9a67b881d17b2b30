import type { Actor } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { change } from '@/lib/audit/change'
import { notFound } from '@/lib/runtime/app-error'

export async function deleteCredential(actor: Actor, tenant: string, name: string): Promise<void> {
  authorize(actor, 'administer', tenant)
  await change(actor, tenant, async ({ db, record }) => {
    const credential = await db.credential.findFirst({ where: { tenant, name } })
    if (!credential) throw notFound('credential')
    await db.credential.deleteMany({ where: { tenant, name } })
    record({ type: 'credential.deleted', name, origin: credential.origin })
  })
}
