import { randomBytes, randomUUID } from 'node:crypto'
import { z } from 'zod'
import type { Actor } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { chainOf } from '@/lib/audit/chain-of'
import { change } from '@/lib/audit/change'
import { checkAddress } from '@/lib/network/address-guard'
import { parseInput, plainText } from '@/lib/runtime/parse-input'
import { FORMATS } from './message-body'
import { TOPIC_NAMES } from './topics'
import { sealTarget } from './webhook-target'

export const webhookInput = z.strictObject({
  name: plainText(80).min(1),
  url: z.url({ protocol: /^https?$/, error: 'Give an http or https address.' }).max(2000),
  format: z.enum(FORMATS).default('json'),
  topics: z.array(z.enum(TOPIC_NAMES)).min(1, 'Choose at least one.').default(TOPIC_NAMES),
})

/** With `ALL_TENANTS`, it hears of every tenant. Its signing secret is shown this once. */
export async function createWebhook(
  actor: Actor,
  tenant: string,
  input: unknown,
): Promise<{ id: string; secret: string }> {
  authorize(actor, 'administer', tenant)
  const { name, url, format, topics } = parseInput(webhookInput, input)
  await checkAddress(new URL(url))
  const [id, secret, { host }] = [randomUUID(), `whsec_${randomBytes(32).toString('base64')}`, new URL(url)]
  return change(actor, chainOf(tenant), async ({ db, now, record }) => {
    await db.webhook.create({
      data: { id, tenant, name, host, format, topics, sealed: sealTarget(id, { url, secret }), createdAt: now },
    })
    record({ type: 'webhook.created', webhookId: id, webhook: name, host, topics })
    return { id, secret }
  })
}
