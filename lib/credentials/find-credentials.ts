import type { Actor } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { existingTenant } from '@/lib/access/existing-tenant'
import { db } from '@/lib/db/db'

export type Credential = { name: string; origin: string; header: string; updatedBy: string; updatedAt: string }

/** Authors and reviewers need to know what a name stands for. Nobody is shown a value. */
export async function findCredentials(actor: Actor, tenant: string): Promise<Credential[]> {
  authorize(actor, 'catalog.read', tenant)
  const rows = await db().credential.findMany({
    where: { tenant: await existingTenant(tenant) },
    omit: { tenant: true, sealed: true },
    orderBy: { name: 'asc' },
  })
  return rows.map((row) => ({ ...row, updatedAt: row.updatedAt.toISOString() }))
}
