import type { Actor } from '@/lib/access/actor'
import { INSTANCE_CHAIN } from '@/lib/audit/chain'
import { checkpointsInput, findCheckpoints } from '@/lib/audit/checkpoints/find-checkpoints'
import { rotateKey } from '@/lib/audit/checkpoints/rotate-key'
import { getPublicKeys } from '@/lib/audit/checkpoints/signing-keys'
import { exportInput, exportLog } from '@/lib/audit/export-log'
import { followInput, followLog } from '@/lib/audit/follow-log'
import { pruneInput, pruneLog } from '@/lib/audit/prune/prune-log'
import { getEvidenceReport, reportInput } from '@/lib/audit/report/get-evidence-report'
import { eventFilters } from '@/lib/audit/search/event-filters'
import { findEvents } from '@/lib/audit/search/find-events'
import { findChainStates } from '@/lib/audit/watch/find-chain-states'
import { verifyChain } from '@/lib/audit/watch/verify-chain'
import { type Route, route } from '../route'

type ChainRoute = Omit<Route, 'handle' | 'public'> & {
  operation(actor: Actor, chain: string, input: unknown): Promise<unknown>
}

/** No path can name the instance's chain, so each of these routes exists twice. */
function forEachKindOfChain({ path, summary, operation, ...rest }: ChainRoute): Route[] {
  return [
    route({
      ...rest,
      path: `/api/v1/tenants/{tenant}/audit/${path}`,
      summary: summary.replace('the log', "a tenant's log"),
      handle: ({ actor, params, query, body }) => operation(actor, params.tenant, body ?? query),
    }),
    route({
      ...rest,
      path: `/api/v1/audit/instance/${path}`,
      summary: summary.replace('the log', "the instance's log"),
      handle: ({ actor, query, body }) => operation(actor, INSTANCE_CHAIN, body ?? query),
    }),
  ]
}

const download = (body: BodyInit, type: string, fileName: string) =>
  new Response(body, { headers: { 'content-type': type, 'content-disposition': `attachment; filename="${fileName}"` } })

const CHAIN_ROUTES: ChainRoute[] = [
  {
    method: 'GET',
    path: 'export',
    summary: 'Export the log as JSON Lines, closed by a signed checkpoint',
    query: exportInput,
    async operation(actor, chain, input) {
      const { fileName, bytes } = await exportLog(actor, chain, input)
      // Node takes any async iterable as a body, and pulls from it only as fast as the client reads.
      return download(bytes as unknown as BodyInit, 'application/x-ndjson', fileName)
    },
  },
  { method: 'GET', path: 'events', summary: 'Follow the log, oldest first', query: followInput, operation: followLog },
  {
    method: 'GET',
    path: 'checkpoints',
    summary: 'List the checkpoints of the log',
    query: checkpointsInput,
    operation: findCheckpoints,
  },
  {
    method: 'POST',
    path: 'verify',
    summary: 'Verify the log now, and clear its alarm if it is whole',
    operation: verifyChain,
  },
  {
    method: 'POST',
    path: 'prune',
    summary: 'Remove exported events from the log',
    body: pruneInput,
    operation: pruneLog,
  },
]

export const auditRoutes: Route[] = [
  ...CHAIN_ROUTES.flatMap(forEachKindOfChain),
  route({
    method: 'GET',
    path: '/api/v1/tenants/{tenant}/audit/report',
    summary: 'What was callable in a period, on whose approval, with its calls and refusals',
    query: reportInput,
    handle: ({ actor, params, query }) => getEvidenceReport(actor, params.tenant, query),
  }),
  route({
    method: 'GET',
    path: '/api/v1/audit/events',
    summary: 'Search every log that you may read, newest first',
    query: eventFilters,
    handle: ({ actor, query }) => findEvents(actor, query),
  }),
  route({
    method: 'GET',
    path: '/api/v1/audit/chains',
    summary: 'The state of every log that you may read',
    handle: async ({ actor }) => ({ items: await findChainStates(actor) }),
  }),
  route({
    method: 'GET',
    path: '/api/v1/audit/public-key',
    summary: 'The keys that verify checkpoints, in PEM, newest first',
    public: true,
    handle: async () => download(await getPublicKeys(), 'application/x-pem-file', 'countersign.pem'),
  }),
  route({
    method: 'POST',
    path: '/api/v1/audit/rotate-key',
    summary: 'Sign checkpoints with a new key from now on',
    handle: ({ actor }) => rotateKey(actor),
  }),
]
