import { db } from '@/lib/db/db'
import { notFound } from '@/lib/runtime/app-error'
import { ALL_TENANTS } from './actor'

/** A role for all tenants passes `authorize` for any slug, so a read that takes no lock must look the tenant up. */
export async function existingTenant(tenant: string): Promise<string> {
  if (tenant === ALL_TENANTS || (await db().tenant.findUnique({ where: { slug: tenant } }))) return tenant
  throw notFound('tenant')
}
