import { signIn } from '@/e2e/support/rest'
import { runServer } from '@/e2e/support/running-server'
import { FILTERS, type FilterName, SORT_KEYS } from '@/lib/catalog/filters'
import type { Storage } from '@/lib/testing/scratch'
import { benchVerify } from './log-files'
import { COLLECTIONS, HOSTS, pick, random, WORDS } from './make-tools'
import { elapsedMs, megabytes, ms, p95, report, residentMb, timesOf } from './measure'
import { TENANTS } from './seed-catalog'
import { timeTriage } from './triage'

const MIXED: FilterName[] = [
  'tenant',
  'status',
  'radius',
  'verdict',
  'readOnlyHint',
  'destructiveHint',
  'openWorldHint',
]

function someFilters(more: Record<string, string> = {}): URLSearchParams {
  const chosen = MIXED.filter(() => random() < 0.25).map((name) => [
    name,
    pick(FILTERS[name].values ?? TENANTS, name === 'tenant' ? 4 : 1),
  ])
  return new URLSearchParams({ ...Object.fromEntries(chosen), sort: pick(SORT_KEYS), ...more })
}

/** Reading a large catalog and log, over REST and as the pages that people load. */
export async function benchCatalog(storage: Storage): Promise<void> {
  const server = await runServer({ storage })
  const admin = await signIn(server.url)
  const load = async (address: string) => {
    const response = await admin.raw('GET', address)
    if (!response.ok) throw new Error(`${address}: ${response.status}`)
    return response.arrayBuffer()
  }
  const both = async (work: string, rest: () => string, page: () => string) =>
    report(
      work,
      p95(await timesOf(100, () => load(rest()))),
      `as a page: ${p95(await timesOf(40, () => load(page())))}`,
    )
  const catalog = (work: string, query: () => URLSearchParams) =>
    both(
      work,
      () => `/api/v1/tools?${query()}`,
      () => `/tools?${query()}`,
    )

  report('First catalog request after a start', ms(await elapsedMs(() => load('/api/v1/tools'))))
  const { total, facets, items } = await admin('GET', '/api/v1/tools?limit=1000&sort=updated')
  await catalog(`Catalog with total and facets, ${total.toLocaleString('en')} tools`, someFilters)
  const cursors: string[] = []
  for (let cursor: string | null = ''; cursor !== null; ) {
    cursors.push(cursor)
    cursor = (await admin('GET', `/api/v1/tools?limit=1000&cursor=${cursor}`)).nextCursor
  }
  const deep = await timesOf(cursors.length, (run) => load(`/api/v1/tools?cursor=${cursors[run % cursors.length]}`))
  report('Catalog, a page at every thousandth tool', p95(deep))
  await catalog('Catalog with text search', () => someFilters({ q: pick(WORDS, 4) }))
  const named = () =>
    pick<Record<string, string>>([
      { finding: pick(Object.keys(facets.finding)) },
      { collection: pick(COLLECTIONS) },
      { host: pick(HOSTS) },
    ])
  await catalog('Catalog by finding, collection or host', () => someFilters(named()))
  await both(
    'Queue',
    () => '/api/v1/tools?status=quarantined&sort=risk',
    () => '/',
  )
  const ofTenant = () => (random() < 0.5 ? '' : `tenant=${pick(TENANTS, 4)}`)
  await both(
    'Overview',
    () => `/api/v1/overview?${ofTenant()}`,
    () => `/overview?${ofTenant()}`,
  )
  const someTool = () => pick<{ id: string }>(items).id
  await both(
    'Review',
    () => `/api/v1/tools/${someTool()}/review`,
    () => `/tools/${someTool()}`,
  )
  const events = () =>
    `${ofTenant()}&${pick(['', 'type=call.refused', 'type=tool.approved', 'outcome=error', `tool=${someTool()}`])}`
  await both(
    'Audit',
    () => `/api/v1/audit/search?${events()}`,
    () => `/audit?${events()}`,
  )
  report('A decision, until the next tool is on screen', p95(await timeTriage(server.url, admin)))
  report('Memory after all of that', megabytes(residentMb(server.child.pid as number)))

  const pageTimes = (address: string) => timesOf(10, () => load(address))
  report('Sources of all tenants, as a page', p95(await pageTimes('/sources')))
  report('Evidence report of the largest tenant', p95(await pageTimes(`/api/v1/tenants/${TENANTS[0]}/audit/report`)))
  report('CSV export of the whole catalog', ms(await elapsedMs(() => load('/api/v1/exports/tools'))))
  const preview = () =>
    admin('POST', '/api/v1/policy/preview', { forbiddenHosts: [HOSTS[0]], sensitiveCollections: [COLLECTIONS[0]] })
  report('Preview of a policy for all tenants', ms(await elapsedMs(preview)))
  await benchVerify(admin, storage.dataDir)
  await server.stop()
}
