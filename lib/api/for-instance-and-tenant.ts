import { ALL_TENANTS } from '@/lib/access/actor'
import type { Route } from './route'

/** The same routes twice: for the whole instance, and under a tenant. */
export function forInstanceAndTenant(
  routes: (base: '/api/v1' | '/api/v1/tenants/{tenant}', whose: string) => Route[],
): Route[] {
  return [...routes('/api/v1', "the instance's"), ...routes('/api/v1/tenants/{tenant}', "a tenant's")]
}

export function tenantOf({ tenant = ALL_TENANTS }: { tenant?: string }): string {
  return tenant
}

/** Where those routes are for a tenant, or for `ALL_TENANTS`. */
export function apiBase(tenant: string): string {
  return tenant === ALL_TENANTS ? '/api/v1' : `/api/v1/tenants/${tenant}`
}
