import { type Actor, can } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { AGE_NAMES, type Age, ageOf } from '@/lib/catalog/ages'
import { type Entry, loadIndexesUnchecked } from '@/lib/catalog/index/catalog-index'
import { isIdleUnchecked } from '@/lib/catalog/narrow-entries'
import { sql } from '@/lib/db/db'
import { RADII, type Radius } from '@/lib/definition/radius'
import { notFound } from '@/lib/runtime/app-error'

const DAYS = 14
const LATEST_DECISIONS = 1000

export type Totals = {
  tools: number
  serving: number
  waiting: number
  idle: number
  radii: Record<Radius, number>
  backlog: Record<Age, number>
  idleRadii: Record<Radius, number>
}

export type Overview = {
  totals: Totals
  tenants: (Totals & { tenant: string })[]
  /** The waits of the latest approvals and rejections. */
  decisions: { count: number; medianSeconds: number | null; byAge: Record<Age, number> }
  /** By day in UTC, oldest first, with no gaps. */
  days: { day: string; calls: number; refusals: number }[]
}

/** The state of one tenant, or of all that the actor may see. */
export async function getOverview(actor: Actor, tenant?: string): Promise<Overview> {
  const named = tenant ?? (actor.kind === 'token' ? actor.tenant : undefined)
  if (named !== undefined) authorize(actor, 'catalog.read', named)
  const indexes = await loadIndexesUnchecked((each) => (tenant ?? each) === each && can(actor, 'catalog.read', each))
  if (tenant !== undefined && indexes.size === 0) throw notFound('tenant')
  const slugs = [...indexes.keys()]
  const isIdle = await isIdleUnchecked(slugs)

  const now = Date.now() / 1000
  const totals = noTotals()
  const tenants = [...indexes].map(([slug, { entries }]) => {
    const own = noTotals()
    for (const entry of entries.values()) {
      const idle = isIdle(entry)
      count(own, entry, idle, now)
      count(totals, entry, idle, now)
    }
    return { tenant: slug, ...own }
  })
  tenants.sort((a, b) => b.waiting - a.waiting || a.tenant.localeCompare(b.tenant))
  return { totals, tenants, decisions: await loadDecisions(slugs), days: await loadDays(slugs) }
}

const zeros = <Key extends string>(keys: readonly Key[]) =>
  Object.fromEntries(keys.map((key) => [key, 0])) as Record<Key, number>

function noTotals(): Totals {
  return {
    tools: 0,
    serving: 0,
    waiting: 0,
    idle: 0,
    radii: zeros(RADII),
    backlog: zeros(AGE_NAMES),
    idleRadii: zeros(RADII),
  }
}

function count(totals: Totals, { status, serving, radii, waiting }: Entry, idle: boolean, now: number): void {
  totals.tools++
  if (serving) totals.serving++
  if (idle) totals.idle++
  // As in the catalog, which each figure links to, a tool counts under its live radius and its newest.
  for (const radius of radii) {
    totals.radii[radius]++
    if (idle) totals.idleRadii[radius]++
  }
  if (status !== 'quarantined') return
  totals.waiting++
  totals.backlog[ageOf(now - waiting)]++
}

async function loadDecisions(tenants: string[]): Promise<Overview['decisions']> {
  const rows = await sql<{ waited: number }>(
    `SELECT waited FROM "Review" WHERE tenant = ANY($1) AND decision IN ('approve', 'reject') AND waited IS NOT NULL
     ORDER BY "createdAt" DESC LIMIT ${LATEST_DECISIONS}`,
    [tenants],
  )
  const waits = rows.map(({ waited }) => waited).sort((a, b) => a - b)
  const byAge = zeros(AGE_NAMES)
  for (const wait of waits) byAge[ageOf(wait)]++
  return { count: waits.length, medianSeconds: waits[Math.floor(waits.length / 2)] ?? null, byAge }
}

function loadDays(tenants: string[]): Promise<Overview['days']> {
  return sql(
    `SELECT (current_date - ago)::text AS day, coalesce(sum(calls), 0)::int AS calls, coalesce(sum(refusals), 0)::int AS refusals
     FROM generate_series(0, ${DAYS - 1}) AS ago
     LEFT JOIN "CallCount" ON tenant = ANY($1) AND "toolId" = '' AND day = current_date - ago
     GROUP BY ago ORDER BY ago DESC`,
    [tenants],
  )
}
