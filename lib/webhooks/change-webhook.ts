import { randomUUID } from 'node:crypto'
import type { Actor } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { chainOf } from '@/lib/audit/chain-of'
import { type Change, change } from '@/lib/audit/change'
import type { Webhook } from '@/lib/db/generated/client'
import { notFound } from '@/lib/runtime/app-error'
import { config } from '@/lib/runtime/config'
import { deliverMessages } from './deliver-messages'
import { messageBody } from './message-body'

export async function removeWebhook(actor: Actor, tenant: string, id: string): Promise<void> {
  await changeWebhook(actor, tenant, id, 'webhook.removed', ({ db }) => db.webhook.delete({ where: { id } }))
}

/** Sends a test message now, and says how it went. */
export async function testWebhook(actor: Actor, tenant: string, id: string): Promise<{ failure: string | null }> {
  const messageId = randomUUID()
  await changeWebhook(actor, tenant, id, 'webhook.tested', ({ db, now }, { format }) => {
    const body = messageBody(
      format,
      { topic: 'test', tenant, text: 'This is a test message.', url: config().url, count: 0, events: [] },
      now,
    )
    return db.webhookMessage.create({ data: { id: messageId, webhookId: id, body, createdAt: now } })
  })
  const [failure = null] = await deliverMessages([messageId], { retry: false })
  return { failure }
}

async function changeWebhook(
  actor: Actor,
  tenant: string,
  id: string,
  type: 'webhook.removed' | 'webhook.tested',
  work: (change: Change, webhook: Webhook) => Promise<unknown>,
): Promise<void> {
  authorize(actor, 'administer', tenant)
  await change(actor, chainOf(tenant), async (current) => {
    const webhook = await current.db.webhook.findFirst({ where: { tenant, id } })
    if (!webhook) throw notFound('webhook')
    current.record({ type, webhookId: id, webhook: webhook.name, host: webhook.host })
    await work(current, webhook)
  })
}
