import { collectDefaultMetrics, Gauge } from 'prom-client'
import { z } from 'zod'
import { system } from '@/lib/access/actor'
import { bearerOf } from '@/lib/access/authenticate'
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

export const metricsService: Service = {
  async start() {
    if (!readEnv(environment).COUNTERSIGN_METRICS_TOKEN) return
    collectDefaultMetrics({ register: metrics.registry })
    new Gauge({
      name: 'countersign_tools',
      help: 'Tools in all tenants, by status.',
      labelNames: ['status'],
      registers: [metrics.registry],
      async collect() {
        // The other metrics matter most when the database is away.
        const found = await matchTools(system('metrics'), {}).catch(() => null)
        this.reset()
        for (const status of found ? STATUSES : []) this.set({ status }, found?.facets.status[status] ?? 0)
      },
    })
  },
  mounts: [{ path: /^\/metrics$/, handle }],
}
