import { LRUCache } from 'lru-cache'
import type { TokenActor } from '@/lib/access/actor'
import type { TenantState } from '@/lib/catalog/tool-view'
import { db } from '@/lib/db/db'
import { shared } from '@/lib/runtime/shared'
import { loadTenantStateUnchecked } from '@/lib/tenants/load-tenant-state'
import type { Listing } from './list-tools'
import type { LiveTool } from './load-live-tools'
import { readGateVersion, type Versions } from './read-gate-version'

/**
 * What has been read and verified about one tenant. It is true for exactly one `gateVersion`, which the database is
 * asked for on every request: by a read, or as a condition of the call's commit. Nothing here expires by time.
 */
export type Gate = Versions & {
  tenant: string
  state: TenantState
  /** By the digest of the bearer secret. */
  tokens: LRUCache<string, TokenActor>
  /** By served name, filled as tools are asked for. */
  tools: Map<string, LiveTool>
  /** Settles once `tools` holds every live tool. */
  complete?: Promise<void>
  /** By the scopes and caps that decide what a token sees. */
  listings: LRUCache<string, Listing>
}

// Bounds memory: a tenant that has dropped out is read again when it is next called.
const BUSY_TENANTS = 256

const gates = shared('gates', () => ({
  current: new LRUCache<string, Gate>({ max: BUSY_TENANTS }),
  loading: new Map<string, Promise<unknown>>(),
}))

export function lastKnownGate(tenant: string): Gate | undefined {
  return gates.current.get(tenant)
}

/** The gate as it is now, or undefined if there is no such tenant. */
export async function currentGate(tenant: string): Promise<Gate | undefined> {
  const versions = await readGateVersion(tenant)
  if (!versions) return undefined
  for (;;) {
    const known = gates.current.get(tenant)
    if (known && known.gateVersion >= versions.gateVersion) return known
    const loading =
      gates.loading.get(tenant) ?? load(tenant, versions, known).finally(() => gates.loading.delete(tenant))
    gates.loading.set(tenant, loading)
    await loading
  }
}

async function load(tenant: string, { gateVersion, chainVersion }: Versions, old: Gate | undefined): Promise<void> {
  const tools = new Map(old?.tools)
  if (old && tools.size > 0) {
    const changed = await db().tool.findMany({
      where: { tenant, version: { gt: old.chainVersion } },
      select: { id: true },
    })
    const ids = new Set(changed.map(({ id }) => id))
    for (const [name, { id }] of tools) if (ids.has(id)) tools.delete(name)
  }
  gates.current.set(tenant, {
    tenant,
    gateVersion,
    chainVersion,
    state: await loadTenantStateUnchecked(db(), tenant),
    tokens: new LRUCache({ max: 1000 }),
    tools,
    listings: old?.listings ?? new LRUCache({ max: 8 }),
  })
}
