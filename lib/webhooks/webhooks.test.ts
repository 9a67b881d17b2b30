import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { Webhook } from 'standardwebhooks'
import { expect, onTestFinished, test, vi } from 'vitest'
import { system } from '@/lib/access/actor'
import { change } from '@/lib/audit/change'
import { loadToolsUnchecked } from '@/lib/catalog/load-tools'
import { quarantineTools } from '@/lib/catalog/withdraw-tools'
import { db, sql } from '@/lib/db/db'
import { config } from '@/lib/runtime/config'
import { eventsOf, makeTenant } from '@/lib/testing/make'
import { withServer } from '@/lib/testing/test-server'
import { removeWebhook, testWebhook } from './change-webhook'
import { createWebhook } from './create-webhook'
import { deliverDue } from './deliver-messages'
import { findWebhooks } from './find-webhooks'

withServer({ env: { COUNTERSIGN_PRIVATE_HOSTS: '127.0.0.1' } })

const admin = system('test')

async function receiver(tenant: string, settings = {}, statuses: number[] = []) {
  const requests: { headers: Record<string, string>; body: string }[] = []
  const server = createServer(async (request, response) => {
    requests.push({ headers: request.headers as Record<string, string>, body: await text(request) })
    response.writeHead(statuses.shift() ?? 204).end()
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => void server.close())
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/secret-path`
  const { id, secret } = await createWebhook(admin, tenant, { name: 'team', url, ...settings })
  const received = async (count: number) => {
    await deliverDue()
    await vi.waitFor(() => expect(requests).toHaveLength(count), 10_000)
    return requests.map(({ body, headers }) => new Webhook(secret).verify(body, headers))
  }
  return { id, secret, requests, received }
}

test("a new tool is one signed message, to its own tenant's webhook", async () => {
  const [{ tenant, create }, other] = [await makeTenant(), await makeTenant()]
  const { secret, received } = await receiver(tenant)
  await other.create()
  const tool = await create()
  expect(await received(1)).toMatchObject([
    { type: 'countersign.quarantine', data: { tenant, url: `${config().url}/tools/${tool.id}` } },
  ])
  const stored = JSON.stringify([await db().webhook.findMany(), await eventsOf(tenant)])
  for (const hidden of [secret, 'secret-path']) expect(stored).not.toContain(hidden)
})

test('an import of many tools is one message, and so is their drift', async () => {
  const { tenant, secret } = await makeTenant()
  const { received } = await receiver(tenant)
  const send = (description: string) =>
    fetch(`${config().url}/api/v1/tenants/${tenant}/imports?source=vendor`, {
      method: 'POST',
      headers: { authorization: `Bearer ${secret}` },
      body: JSON.stringify(
        Array.from({ length: 300 }, (_, n) => ({ name: `tool_${n}`, description, inputSchema: { type: 'object' } })),
      ),
    })
  await send('Before.')
  await received(1)
  await send('After.')
  expect(await received(2)).toMatchObject([
    { type: 'countersign.quarantine' },
    { type: 'countersign.drift', data: { events: [{ changed: 300 }] } },
  ])
})

test('a failed message is sent again under the same id', async () => {
  const { tenant, create } = await makeTenant()
  const { requests, received } = await receiver(tenant, {}, [500])
  await create()
  await received(1)
  await vi.waitFor(
    async () => expect(await findWebhooks(admin, tenant)).toMatchObject([{ last: { state: 'retrying' } }]),
    10_000,
  )
  await sql('UPDATE "WebhookMessage" SET "dueAt" = now() - interval \'1 second\' WHERE "dueAt" IS NOT NULL')
  await received(2)
  expect(requests[1].headers['webhook-id']).toBe(requests[0].headers['webhook-id'])
})

test("one webhook's backlog does not hold up another's news", async () => {
  const [busy, quiet] = [await makeTenant(), await makeTenant()]
  const [backlog, news] = [await receiver(busy.tenant), await receiver(quiet.tenant)]
  onTestFinished(() => removeWebhook(admin, busy.tenant, backlog.id))
  await sql(
    `INSERT INTO "WebhookMessage" (id, "webhookId", body, "dueAt", "createdAt")
     SELECT n, $1, '{}', now() - interval '1 hour', now() FROM generate_series(1, 5000) n`,
    [backlog.id],
  )
  await quiet.create()
  expect(await news.received(1)).toMatchObject([{ type: 'countersign.quarantine' }])
})

test('the Slack form keeps text as text, and a webhook hears only its topics', async () => {
  const { tenant, publish } = await makeTenant()
  const { id, received } = await receiver(tenant, { format: 'slack', topics: ['breach'] })
  await publish()
  await change(admin, tenant, async (current) => {
    const [tool] = await loadToolsUnchecked(current.db, { tenant })
    await quarantineTools(current, [{ tool, reason: 'breach', detail: 'it dropped <!channel>' }])
  })
  expect(await received(1)).toMatchObject([{ text: expect.stringContaining('&lt;!channel&gt;') }])
  expect(await testWebhook(admin, tenant, id)).toEqual({ failure: null })
})

test('an address that the operator has not allowed is refused', async () => {
  const { tenant } = await makeTenant()
  await expect(createWebhook(admin, tenant, { name: 'x', url: 'http://127.0.0.2:9/' })).rejects.toThrow(
    /COUNTERSIGN_PRIVATE_HOSTS/,
  )
})
