import { collectDefaultMetrics, Gauge } from 'prom-client'
import { z } from 'zod'
import { system } from '@/lib/access/actor'
import { bearerOf } from '@/lib/access/authenticate'
import { findChainStates } from '@/lib/audit/watch/find-chain-states'
import { matchTools } from '@/lib/catalog/match-tools'
import { STATUSES } from '@/lib/catalog/tool-state'
import { AppError } from '@/lib/runtime/app-error'
import { sameSecret } from '@/lib/runtime/keys'
import { metrics } from '@/lib/runtime/metrics'
import { readEnv } from '@/lib/runtime/read-env'
import type { Service } from './service'

const environment = z.object({
  COUNTERSIGN_METRICS_TOKEN: z.string().min(16, 'Use at least 16 characters.').optional(),
})

async function handle(request: Request): Promise<Response> {
  const token = readEnv(environment).COUNTERSIGN_METRICS_TOKEN
  if (!token) throw new AppError('not_found', 'Metrics are off. Set COUNTERSIGN_METRICS_TOKEN to serve them.')
  if (!sameSecret(bearerOf(request.headers) ?? '', token))
    throw new AppError('unauthenticated', 'Send the metrics token as a bearer token.')
  return new Response(await metrics.registry.metrics(), { headers: { 'content-type': metrics.registry.contentType } })
}

function gauge(name: string, help: string, measure: (gauge: Gauge) => Promise<void>): void {
  // The other metrics matter most when the database is away, so its absence leaves these as they were.
  const made: Gauge = new Gauge({
    name,
    help,
    labelNames: ['status'],
    registers: [metrics.registry],
    collect: () => measure(made).catch(() => {}),
  })
}

export const metricsService: Service = {
  async start() {
    if (!readEnv(environment).COUNTERSIGN_METRICS_TOKEN) return
    collectDefaultMetrics({ register: metrics.registry })
    const reader = system('metrics')
    gauge('countersign_tools', 'Tools in all tenants, by status.', async (tools) => {
      const { facets } = await matchTools(reader, {})
      for (const status of STATUSES) tools.set({ status }, facets.status[status] ?? 0)
    })
    gauge('countersign_audit_alarms', 'Standing alarms on audit logs.', async (alarms) => {
      alarms.set((await findChainStates(reader)).flatMap((chain) => chain.alarms).length)
    })
    gauge('countersign_audit_unsigned_events', 'Events that no checkpoint covers yet.', async (unsigned) => {
      unsigned.set((await findChainStates(reader)).reduce((sum, chain) => sum + chain.uncovered, 0))
    })
  },
  mounts: [{ path: /^\/metrics$/, handle }],
}
