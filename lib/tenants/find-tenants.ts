import { type Actor, belongsTo } from '@/lib/access/actor'
import { db } from '@/lib/db/db'

export type TenantView = { slug: string; name: string; suspended: boolean }

export async function findTenants(actor: Actor): Promise<TenantView[]> {
  const tenants = await db().tenant.findMany({ orderBy: { slug: 'asc' } })
  return tenants
    .filter(({ slug }) => belongsTo(actor, slug))
    .map(({ slug, name, suspendedAt }) => ({ slug, name, suspended: suspendedAt !== null }))
}
