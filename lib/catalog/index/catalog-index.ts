import type { Risk } from '@/lib/catalog/risk'
import type { ToolRecord } from '@/lib/catalog/tool-record'
import { isServing, type TenantState } from '@/lib/catalog/tool-view'
import { db, sql } from '@/lib/db/db'
import { RADII, type Radius } from '@/lib/definition/radius'
import { shared } from '@/lib/runtime/shared'
import { loadTenantStateUnchecked } from '@/lib/tenants/load-tenant-state'
import { FILTER_NAMES } from '../filters'
import { isAlarming } from '../tool-state'
import { SideTable } from './side-table'
import { ValueSets } from './value-sets'

/** What filtering and sorting need of one tool. */
export type Entry = {
  id: string
  tenant: string
  name: string
  status: string
  serving: boolean
  radii: Radius[]
  /** The rank of the worst of `radii`. */
  radius: number
  /** Orders the queue: first what a reviewer must not miss, then by radius. */
  urgency: number
  updated: number
  waiting: number
  /** Its place in the table of sides. */
  slot: number
}

/** The part that tools which are alike share. */
type Traits = Omit<Entry, 'id' | 'tenant' | 'name' | 'updated' | 'waiting' | 'serving' | 'slot'> & { sides: number[][] }

export type TenantIndex = { version: number; state: TenantState; entries: Map<string, Entry> }

type Row = Pick<ToolRecord, 'id' | 'kind' | 'source' | 'name' | 'status' | 'reason' | 'liveHash' | 'suspendedAt'> & {
  risks: string
  updated: number
  waiting: number
}

/**
 * A few numbers for each tool, in memory, because counting facets in SQL is too slow for a large catalog.
 * It is never stale: each reader first compares its tenants' chain versions, and fetches the rows that are newer.
 */
const index = shared('catalog-index', () => ({
  tenants: new Map<string, TenantIndex>(),
  byId: new Map<string, Entry>(),
  valueSets: FILTER_NAMES.map(() => new ValueSets()),
  sideTable: new SideTable(),
  refreshing: new Map<string, Promise<unknown>>(),
}))

export const { byId, valueSets, sideTable } = index

export async function loadIndexesUnchecked(wanted: (tenant: string) => boolean): Promise<Map<string, TenantIndex>> {
  const chains = await sql<{ id: string; version: number }>(
    'SELECT id, version FROM "Chain" JOIN "Tenant" ON slug = id',
  )
  const indexes = new Map<string, TenantIndex>()
  for (const { id, version } of chains.filter((chain) => wanted(chain.id))) {
    while ((index.tenants.get(id)?.version ?? -1) < version) {
      const running = index.refreshing.get(id) ?? refresh(id, version).finally(() => index.refreshing.delete(id))
      index.refreshing.set(id, running)
      await running
    }
    indexes.set(id, index.tenants.get(id) as TenantIndex)
  }
  return indexes
}

async function refresh(tenant: string, version: number): Promise<void> {
  const state = await loadTenantStateUnchecked(db(), tenant)
  const old = index.tenants.get(tenant)
  // Suspending a tenant or a source changes what is serving without touching a tool's row.
  const stops = ({ policy: _, ...held }: TenantState) => JSON.stringify(held)
  const since = old && stops(old.state) === stops(state) ? old.version : -1
  const rows = await sql<Row>(
    `SELECT id, kind, source, name, status, reason, left("liveHash", 1) AS "liveHash", "suspendedAt", risks,
       date_part('epoch', "updatedAt") AS updated, date_part('epoch', coalesce("waitingSince", "updatedAt")) AS waiting
     FROM "Tool" WHERE tenant = $1 AND version > $2`,
    [tenant, since],
  )
  const entries = old?.entries ?? new Map<string, Entry>()
  const alike = new Map<string, Traits>()
  for (const row of rows) {
    const serving = isServing(row, state)
    const key = `${row.kind} ${row.status} ${row.reason} ${serving} ${row.source} ${row.risks}`
    const traits = alike.get(key) ?? traitsOf(tenant, row, serving)
    alike.set(key, traits)
    const { status, radii, radius, urgency, sides } = traits
    const slot = entries.get(row.id)?.slot ?? sideTable.newSlot()
    sideTable.write(slot, sides)
    const entry = {
      id: row.id,
      tenant,
      name: row.name.toLowerCase(),
      updated: row.updated,
      waiting: row.waiting,
      status,
      serving,
      radii,
      radius,
      urgency,
      slot,
    }
    entries.set(row.id, entry)
    byId.set(row.id, entry)
  }
  index.tenants.set(tenant, { version, state, entries })
}

function traitsOf(tenant: string, { kind, source, status, reason, risks }: Row, serving: boolean): Traits {
  const own = {
    tenant: [tenant],
    source: source ? [source] : [],
    kind: [kind],
    status: [status],
    reason: reason ? [reason] : [],
    serving: [String(serving)],
  }
  const sides = (JSON.parse(risks) as Risk[]).map((risk) => ({ ...own, ...risk }))
  const radii = RADII.filter((each) => sides.some((side) => side.radius.includes(each)))
  const radius = RADII.indexOf(radii.at(-1) as Radius)
  const alarming =
    isAlarming(reason) || sides.some((side) => side.verdict.includes('contradicted') || side.severity.includes('high'))
  return {
    status,
    radii,
    radius,
    urgency: radius + (alarming ? RADII.length : 0),
    sides: sides.map((side) => FILTER_NAMES.map((name, at) => (valueSets[at] as ValueSets).idOf(side[name]))),
  }
}
