import { chainOf } from '@/lib/audit/chain-of'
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
import { forInstanceAndTenant, tenantOf } from '../for-instance-and-tenant'
import { route } from '../route'

const chainIn = (params: { tenant?: string }) => chainOf(tenantOf(params))

const download = (body: BodyInit, type: string, fileName: string) =>
  new Response(body, { headers: { 'content-type': type, 'content-disposition': `attachment; filename="${fileName}"` } })

const chainRoutes = forInstanceAndTenant((base, whose) => [
  route({
    method: 'GET',
    path: `${base}/audit/export`,
    summary: `Export ${whose} log as JSON Lines, closed by a signed checkpoint`,
    query: exportInput,
    async handle({ actor, params, query }) {
      const { fileName, bytes } = await exportLog(actor, chainIn(params), query)
      // Node takes any async iterable as a body, and pulls from it only as fast as the client reads.
      return download(bytes as unknown as BodyInit, 'application/x-ndjson', fileName)
    },
  }),
  route({
    method: 'GET',
    path: `${base}/audit/events`,
    summary: `Follow ${whose} log, oldest first`,
    query: followInput,
    handle: ({ actor, params, query }) => followLog(actor, chainIn(params), query),
  }),
  route({
    method: 'GET',
    path: `${base}/audit/checkpoints`,
    summary: `List the checkpoints of ${whose} log`,
    query: checkpointsInput,
    handle: ({ actor, params, query }) => findCheckpoints(actor, chainIn(params), query),
  }),
  route({
    method: 'POST',
    path: `${base}/audit/verify`,
    summary: `Verify ${whose} log now, and clear its alarm if it is whole`,
    handle: ({ actor, params }) => verifyChain(actor, chainIn(params)),
  }),
  route({
    method: 'POST',
    path: `${base}/audit/prune`,
    summary: `Remove exported events from ${whose} log`,
    body: pruneInput,
    handle: ({ actor, params, body }) => pruneLog(actor, chainIn(params), body),
  }),
])

export const auditRoutes = [
  ...chainRoutes,
  route({
    method: 'GET',
    path: '/api/v1/tenants/{tenant}/audit/report',
    summary: 'What was callable in a period, on whose approval, with its calls and refusals',
    query: reportInput,
    handle: ({ actor, params, query }) => getEvidenceReport(actor, params.tenant, query),
  }),
  route({
    method: 'GET',
    path: '/api/v1/audit/search',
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
