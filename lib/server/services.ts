import { accessService } from '@/lib/access/access-service'
import { auditService } from '@/lib/audit/audit-service'
import { callService } from '@/lib/calls/call-service'
import { catalogService } from '@/lib/catalog/catalog-service'
import { databaseService } from '@/lib/db/database-service'
import { exampleService } from '@/lib/examples/example-service'
import { mcpService } from '@/lib/mcp/mcp-service'
import { reviewService } from '@/lib/review/review-service'
import { sandboxService } from '@/lib/sandbox/sandbox-service'
import { upstreamService } from '@/lib/sources/upstreams/upstream-service'
import { webhookService } from '@/lib/webhooks/webhook-service'
import { metricsService } from './metrics-service'
import type { Service } from './service'

export const SERVICES: Service[] = [
  databaseService,
  auditService,
  accessService,
  catalogService,
  reviewService,
  upstreamService,
  sandboxService,
  callService,
  mcpService,
  webhookService,
  metricsService,
  exampleService,
]
