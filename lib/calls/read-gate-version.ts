import type { RunSql } from '@/lib/db/db'
import { SharedTrips } from '@/lib/db/shared-trips'
import { shared } from '@/lib/runtime/shared'

export type Versions = { gateVersion: number; chainVersion: number }

const reads = shared('gate-versions', () => new SharedTrips(selectVersions))

/** A tenant's versions, now. */
export function readGateVersion(tenant: string): Promise<Versions | undefined> {
  return reads.ask(tenant)
}

async function selectVersions(run: RunSql, tenants: string[]): Promise<(Versions | undefined)[]> {
  const rows = await run<Versions & { slug: string }>(
    'SELECT slug, "gateVersion", version AS "chainVersion" FROM "Tenant" JOIN "Chain" ON id = slug WHERE slug = ANY($1)',
    [[...new Set(tenants)]],
    'read-gate-versions',
  )
  const found = new Map(rows.map((row) => [row.slug, row]))
  return tenants.map((tenant) => found.get(tenant))
}
