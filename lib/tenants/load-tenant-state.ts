import type { TenantState } from '@/lib/catalog/tool-view'
import type { Db } from '@/lib/db/db'
import { loadPolicyUnchecked } from '@/lib/policy/load-policy'

export async function loadTenantStateUnchecked(db: Db, tenant: string): Promise<TenantState> {
  const [row] = await db.$queryRaw<Omit<TenantState, 'policy'>[]>`
    SELECT "suspendedAt" IS NOT NULL AS suspended,
      ARRAY(SELECT name FROM "Source" WHERE tenant = slug AND "suspendedAt" IS NOT NULL ORDER BY name) AS "suspendedSources",
      ARRAY(SELECT name FROM "Source" WHERE tenant = slug AND "staleAt" IS NOT NULL ORDER BY name) AS "staleSources"
    FROM "Tenant" WHERE slug = ${tenant}`
  return {
    suspended: true,
    suspendedSources: [],
    staleSources: [],
    ...row,
    policy: await loadPolicyUnchecked(db, tenant),
  }
}
