import { removeWebhook, testWebhook } from '@/lib/webhooks/change-webhook'
import { createWebhook, webhookInput } from '@/lib/webhooks/create-webhook'
import { findWebhooks } from '@/lib/webhooks/find-webhooks'
import { forInstanceAndTenant, tenantOf } from '../for-instance-and-tenant'
import { route } from '../route'

export const webhookRoutes = forInstanceAndTenant((base, whose) => [
  route({
    method: 'GET',
    path: `${base}/webhooks`,
    summary: `List ${whose} webhooks`,
    handle: async ({ actor, params }) => ({ items: await findWebhooks(actor, tenantOf(params)) }),
  }),
  route({
    method: 'POST',
    path: `${base}/webhooks`,
    summary: `Add to ${whose} webhooks; the signing secret is shown once`,
    body: webhookInput,
    status: 201,
    handle: ({ actor, params, body }) => createWebhook(actor, tenantOf(params), body),
  }),
  route({
    method: 'DELETE',
    path: `${base}/webhooks/{webhook}`,
    summary: `Remove one of ${whose} webhooks`,
    handle: ({ actor, params }) => removeWebhook(actor, tenantOf(params), params.webhook),
  }),
  route({
    method: 'POST',
    path: `${base}/webhooks/{webhook}/test`,
    summary: `Test one of ${whose} webhooks`,
    handle: ({ actor, params }) => testWebhook(actor, tenantOf(params), params.webhook),
  }),
])
