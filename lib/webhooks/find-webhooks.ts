import type { Actor } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { existingTenant } from '@/lib/access/existing-tenant'
import { db } from '@/lib/db/db'

export type WebhookView = {
  id: string
  name: string
  host: string
  format: string
  topics: string[]
  last: { at: string; state: 'delivered' | 'pending' | 'retrying' | 'failed'; failure: string | null } | null
}

export async function findWebhooks(actor: Actor, tenant: string): Promise<WebhookView[]> {
  authorize(actor, 'administer', tenant)
  const webhooks = await db().webhook.findMany({
    where: { tenant: await existingTenant(tenant) },
    orderBy: { createdAt: 'asc' },
  })
  return Promise.all(
    webhooks.map(async ({ id, name, host, format, topics }): Promise<WebhookView> => {
      const message = await db().webhookMessage.findFirst({
        where: { webhookId: id },
        orderBy: { createdAt: 'desc' },
        omit: { body: true },
      })
      if (!message) return { id, name, host, format, topics, last: null }
      const { dueAt, failure, createdAt } = message
      const state = dueAt ? (failure ? 'retrying' : 'pending') : failure ? 'failed' : 'delivered'
      return { id, name, host, format, topics, last: { at: createdAt.toISOString(), state, failure } }
    }),
  )
}
