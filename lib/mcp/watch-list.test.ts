import { expect, onTestFinished, test } from 'vitest'
import { connectClient } from '@/e2e/support/mcp-clients'
import { revokeToken } from '@/lib/access/revoke-token'
import { makeTenant, makeToken } from '@/lib/testing/make'
import { withServer } from '@/lib/testing/test-server'
import { ADDS } from '@/lib/testing/tool-arguments'
import { endpointOf, messagesOf, postModern } from './fixtures/post'
import { checkWatches } from './watch-list'

withServer()

test.each(['sdk-http', 'sdk-sse', 'client-pinned'] as const)(
  '%s hears only of changes to its own list',
  async (kind) => {
    const [t, other] = [await makeTenant(), await makeTenant()]
    const connect = async (tenant: string, secret: string) => {
      const client = await connectClient(endpointOf({ tenant }), secret, kind)
      onTestFinished(client.close)
      return client
    }
    const all = await connect(t.tenant, t.secret)
    const reader = await connect(t.tenant, (await makeToken(t.member, t.tenant, ['read'])).secret)
    const outsider = await connect(other.tenant, other.secret)

    const waiting = await t.create()
    await t.publish({ name: 'add_note', annotations: ADDS })
    await expect.poll(all.changes).toBe(1)
    await t.decide(waiting, 'approve')
    await expect.poll(all.changes).toBe(2)
    await t.decide(waiting, 'revoke')
    await expect.poll(all.changes).toBe(3)

    await checkWatches()
    await expect.poll(reader.changes).toBe(2)
    expect([all.changes(), outsider.changes()]).toEqual([3, 0])
  },
)

function openStreams(sender: { tenant: string; secret: string }) {
  const headers = { authorization: `Bearer ${sender.secret}`, accept: 'text/event-stream' }
  return Promise.all([
    postModern(sender, 'subscriptions/listen', { notifications: { toolsListChanged: true } }),
    fetch(endpointOf(sender), { headers }),
    fetch(`${endpointOf(sender)}/sse`, { headers }),
  ])
}

async function expectToEnd(streams: Response[]) {
  expect(streams.map(({ status }) => status)).toEqual([200, 200, 200])
  const [listen] = await Promise.all([messagesOf(streams[0]!), streams[1]!.text(), streams[2]!.text()])
  expect(listen.at(-1)).toMatchObject({ id: 1, result: { resultType: 'complete' } })
}

test('streams end when their token is revoked', async () => {
  const t = await makeTenant()
  const streams = await openStreams(t)
  await revokeToken(t.member, t.tenant, t.agent.id, {})
  await expectToEnd(streams)
})

test('streams end when their token expires', async () => {
  const t = await makeTenant()
  const { secret } = await makeToken(t.member, t.tenant, ['read'], { expiresInDays: 3 / 86_400 })
  await expectToEnd(await openStreams({ ...t, secret }))
})
