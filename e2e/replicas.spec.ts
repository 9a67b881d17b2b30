import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@playwright/test'
import { type Storage, scratchStorage } from '@/lib/testing/scratch'
import { ADDS } from '@/lib/testing/tool-arguments'
import { type ClientKind, connectClient, type McpClient, textOf } from './support/mcp-clients'
import { startProxy } from './support/proxy'
import { createToken, decide, publishStored, publishUpstream } from './support/publish'
import { type Rest, signIn, withToken } from './support/rest'
import { BIN, type RunningServer, runServer } from './support/running-server'
import { type SampleUpstream, startSampleUpstream } from './support/sample-upstream'

test.describe('two replicas on one PostgreSQL', { tag: '@postgres' }, () => {
  test.skip(!process.env.TEST_DATABASE_URL, 'Replicas need the PostgreSQL server in TEST_DATABASE_URL.')

  let storage: Storage
  let [a, b]: RunningServer[] = []
  let balancer: Awaited<ReturnType<typeof startProxy>>
  let upstream: SampleUpstream
  let admin: Rest
  let author: Rest
  let token: string
  const clients: McpClient[] = []

  async function connect({ url }: { url: string }, kind?: ClientKind, secret = token) {
    const client = await connectClient(`${url}/mcp/acme`, secret, kind)
    clients.push(client)
    return client
  }

  test.beforeAll(async () => {
    storage = await scratchStorage()
    const env = { COUNTERSIGN_SECRET: 'a secret that both of the replicas hold' }
    const replica = (name: string) =>
      runServer({ env, storage: { ...storage, dataDir: path.join(storage.dataDir, name) } })
    ;[a, b] = await Promise.all([replica('a'), replica('b')])
    balancer = await startProxy([a.port, b.port])
    upstream = await startSampleUpstream()
    admin = await signIn(a.url)
    await admin('POST', '/api/v1/tenants', { slug: 'acme', name: 'Acme' })
    await publishUpstream(admin, 'acme', upstream.url)
    author = withToken(balancer.url, await createToken(admin, 'acme', ['author']))
    token = await createToken(admin, 'acme', ['read', 'write'])
  })
  test.afterEach(() => Promise.all(clients.splice(0).map((client) => client.close())))
  test.afterAll(async () => {
    await Promise.all([a?.stop(), b?.stop()])
    balancer?.close()
    upstream?.close()
    await storage?.remove()
  })

  test('either serves any request of a client', async () => {
    for (const kind of ['sdk-http', 'client-pinned', 'client-auto', 'sdk-bridge'] as const) {
      const client = await connect(balancer, kind)
      expect(await client.list()).toEqual(await client.list())
      for (const say of ['one', 'two', 'three']) expect(textOf(await client.call('echo', { say }))).toBe(say)
    }
  })

  test('what one revokes, the other refuses on the very next call, and announces', async () => {
    const listeners = await Promise.all([connect(b!, 'client-pinned'), connect(b!, 'sdk-http'), connect(b!, 'sdk-sse')])
    const stored = await publishStored(admin, author, 'acme')
    for (const listener of listeners) await expect.poll(listener.changes).toBe(1)

    const [forwarded] = (await admin('GET', '/api/v1/tools?q=structured')).items
    for (const tool of [stored, forwarded]) {
      for (const client of listeners) {
        expect((await client.call(tool.name)).isError).toBeFalsy()
        await decide(admin, tool, 'revoke')
        await expect(client.call(tool.name)).rejects.toMatchObject({ code: -32602 })
        await decide(admin, tool, 'approve')
      }
    }

    const doomed = await admin('POST', '/api/v1/tenants/acme/tokens', { name: 'doomed', scopes: ['read'] })
    const client = await connect(b!, 'sdk-http', doomed.token)
    await client.call('mixed')
    await admin('POST', `/api/v1/tenants/acme/tokens/${doomed.id}/revoke`, {})
    await expect(client.call('mixed')).rejects.toMatchObject({ code: 401 })
  })

  test('concurrent writers leave one gapless chain', async () => {
    const handlerFunction = "async ({ id }, ctx) => ctx.data.insert('notes', { id })"
    await publishStored(admin, author, 'acme', { name: 'add_note', annotations: ADDS, handlerFunction })
    const client = await connect(balancer)
    const times = <T>(count: number, act: (n: number) => T) =>
      Promise.all(Array.from({ length: count }, (_, n) => act(n)))
    const [adds] = await Promise.all([
      // Each id is asked for twice in a row, and so on both replicas.
      times(40, (n) => client.call('add_note', { id: `note-${n >> 1}` })),
      times(40, () => client.call('mixed')),
      times(5, (n) => publishStored(admin, author, 'acme', { name: `tool_${n}` })),
    ])
    expect(adds.filter(({ isError }) => !isError)).toHaveLength(20)

    const download = async (name: string, route: string) => {
      const file = path.join(storage.dataDir, name)
      fs.writeFileSync(file, await (await admin.raw('GET', route)).text())
      return file
    }
    const log = await download('export.jsonl', '/api/v1/tenants/acme/audit/export')
    const key = await download('key.pem', '/api/v1/audit/public-key')
    expect(spawnSync(process.execPath, [BIN, 'verify', log, '--key', key]).status).toBe(0)
    const lines = fs.readFileSync(log, 'utf8').trim().split('\n')
    const events = lines.slice(0, -1).map((line) => JSON.parse(line))
    expect(events.map(({ seq }) => seq)).toEqual(events.map((_, at) => at + 1))
    expect(events.filter(({ type, tool }) => type === 'call.finished' && tool === 'add_note')).toHaveLength(40)
  })

  test('one that shuts down finishes its calls, while the other serves on', async () => {
    const call = (await connect(b!)).call('wait', { key: 'last' })
    await expect.poll(() => upstream.waiting.size).toBe(1)
    const stopped = b!.stop()
    expect(textOf(await (await connect(a!)).call('echo', { say: 'still here' }))).toBe('still here')
    upstream.waiting.get('last')!()
    expect(textOf(await call)).toBe('Released.')
    await stopped
    expect(b!.child.exitCode).toBe(0)
  })
})
