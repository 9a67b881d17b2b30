import { sql } from '@/lib/db/db'
import { shared } from '@/lib/runtime/shared'

export type Versions = { gateVersion: number; chainVersion: number }

type Batch = { tenants: Set<string>; answer: Promise<Map<string, Versions>> }

const reads = shared('gate-versions', (): { running: Promise<unknown>; next?: Batch } => ({
  running: Promise.resolve(),
}))

/** A tenant's versions, now. Requests share a query, but never one that began before they asked. */
export async function readGateVersion(tenant: string): Promise<Versions | undefined> {
  if (!reads.next) {
    const tenants = new Set<string>()
    const answer = reads.running.then(() => {
      reads.next = undefined
      return query([...tenants])
    })
    reads.next = { tenants, answer }
    reads.running = answer.catch(() => {})
  }
  reads.next.tenants.add(tenant)
  return (await reads.next.answer).get(tenant)
}

async function query(tenants: string[]): Promise<Map<string, Versions>> {
  const rows = await sql<Versions & { slug: string }>(
    'SELECT slug, "gateVersion", version AS "chainVersion" FROM "Tenant" JOIN "Chain" ON id = slug WHERE slug = ANY($1)',
    [tenants],
    'read-gate-versions',
  )
  return new Map(rows.map((row) => [row.slug, row]))
}
