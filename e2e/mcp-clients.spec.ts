import { spawnSync } from 'node:child_process'
import { expect, test } from '@playwright/test'
import { IMAGE } from '@/lib/mcp/fixtures/serve-tools'
import { freePort, scratchStorage } from '@/lib/testing/scratch'
import { CLIENT_KINDS, type ClientKind, connectClient, type McpClient, textOf } from './support/mcp-clients'
import { createToken, decide, publishStored, publishUpstream } from './support/publish'
import { type Rest, signIn, withToken } from './support/rest'
import { BIN, type RunningServer, runServer } from './support/running-server'
import { type SampleUpstream, startSampleUpstream } from './support/sample-upstream'

const READ_ONLY = ['count', 'echo', 'fail', 'listing', 'mixed', 'structured', 'wait']

let server: RunningServer
let upstream: SampleUpstream
let admin: Rest
let author: Rest
const clients: McpClient[] = []

async function connect(token: string, kind?: ClientKind) {
  const client = await connectClient(`${server.url}/mcp/acme`, token, kind)
  clients.push(client)
  return client
}

test.beforeAll(async () => {
  server = await runServer()
  upstream = await startSampleUpstream()
  admin = await signIn(server.url)
  await admin('POST', '/api/v1/tenants', { slug: 'acme', name: 'Acme' })
  await publishUpstream(admin, 'acme', upstream.url)
  author = withToken(server.url, await createToken(admin, 'acme', ['author']))
})
test.afterEach(() => Promise.all(clients.splice(0).map((client) => client.close())))
test.afterAll(async () => {
  await server.stop()
  upstream.close()
})

for (const kind of CLIENT_KINDS) {
  test(`${kind} lists, calls, hears of changes and cancels`, async () => {
    const token = await createToken(admin, 'acme', ['read'])
    const client = await connect(token, kind)

    await test.step('each kind of result and failure', async () => {
      expect(await client.names()).toEqual(READ_ONLY)
      expect(textOf(await client.call('echo', { say: 'héllo' }))).toBe('héllo')
      expect((await client.call('structured')).structuredContent).toEqual({ total: 3 })
      expect((await client.call('listing')).structuredContent).toEqual(
        kind.startsWith('sdk') ? { result: [1, 2] } : [1, 2],
      )
      expect((await client.call('mixed')).content).toEqual([{ type: 'text', text: 'A dot:' }, IMAGE])
      expect(await client.call('fail')).toMatchObject({ isError: true, content: [{ text: 'Out of ink.' }] })
      expect(await client.call('echo', { say: 1 })).toMatchObject({ isError: true })
      for (const name of ['burn', 'absent']) await expect(client.call(name)).rejects.toMatchObject({ code: -32602 })
    })

    await test.step('progress', async () => {
      const heard: number[] = []
      await client.call('count', {}, { onprogress: ({ progress }) => heard.push(progress) })
      expect(heard).toEqual([0, 50, 100])
    })

    await test.step('approval and revocation, on the open connection', async () => {
      const tool = await publishStored(admin, author, 'acme', { name: kind, handlerFunction: '() => "stored"' })
      expect(textOf(await client.call(kind))).toBe('stored')
      await expect.poll(client.changes).toBe(1)
      expect(await client.names()).toContain(kind)
      await decide(admin, tool, 'revoke')
      await expect(client.call(kind)).rejects.toMatchObject({ code: -32602 })
      await expect.poll(client.changes).toBe(2)
    })

    for (const onprogress of [undefined, () => {}]) {
      await test.step("cancelling a call, and not another client's with the same token and id", async () => {
        const [mine, theirs] = await Promise.all([connect(token, kind), connect(token, kind)])
        const stop = new AbortController()
        const cancelled = mine.call('wait', { key: 'mine' }, { signal: stop.signal, onprogress })
        await expect.poll(() => upstream.waiting.size).toBe(1)
        const kept = theirs.call('wait', { key: 'theirs' }, { onprogress })
        await expect.poll(() => upstream.waiting.size).toBe(2)
        stop.abort()
        await expect(cancelled).rejects.toThrow()
        await expect.poll(() => [...upstream.waiting.keys()]).toEqual(['theirs'])
        upstream.waiting.get('theirs')!()
        expect(textOf(await kept)).toBe('Released.')
      })
    }
  })
}

test("a token's caps decide what it sees and calls", async () => {
  const capped = async (caps: object) => connect(await createToken(admin, 'acme', ['read', 'write'], { caps }))
  expect(textOf(await (await capped({ sources: ['fixture'] })).call('burn'))).toBe('Burnt.')
  for (const [caps, visible] of [
    [{ tools: ['echo'] }, ['echo']],
    [{ sources: ['another'] }, []],
    [{ maxRadius: 'high' }, READ_ONLY],
  ] as const) {
    const client = await capped(caps)
    expect(await client.names()).toEqual(visible)
    await expect(client.call('burn')).rejects.toMatchObject({ code: -32602 })
  }
  const slow = await capped({ callsPerMinute: 1 })
  await slow.call('mixed')
  await expect(slow.call('mixed')).rejects.toThrow('capped at 1 call')
})

test('the bridge says why it cannot start', async () => {
  const token = await createToken(admin, 'acme', ['read'])
  for (const [url, COUNTERSIGN_TOKEN, cause] of [
    [server.url, token, "tenant's endpoint"],
    [`${server.url}/mcp/acme`, '', 'Set COUNTERSIGN_TOKEN'],
    [`${server.url}/mcp/acme`, 'cs_unknown', 'refused COUNTERSIGN_TOKEN'],
    [`${server.url}/mcp/other`, token, 'another tenant'],
    [`http://127.0.0.1:${await freePort()}/mcp/acme`, token, 'ECONNREFUSED'],
  ] as const) {
    const env = { ...process.env, COUNTERSIGN_TOKEN }
    const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, 'connect', url], { env, encoding: 'utf8' })
    expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) })
  }
})

test('the bridge ends with its input', async () => {
  const env = { ...process.env, COUNTERSIGN_TOKEN: await createToken(admin, 'acme', ['read']) }
  const args = [BIN, 'connect', `${server.url}/mcp/acme/`]
  expect(spawnSync(process.execPath, args, { env, input: '', timeout: 30_000 }).status).toBe(0)
})

test('shutdown finishes the calls in flight, and the bridge outlasts a restart', async () => {
  const first = await runServer({ storage: await scratchStorage() })
  const admin = await signIn(first.url)
  await admin('POST', '/api/v1/tenants', { slug: 'acme', name: 'Acme' })
  await publishUpstream(admin, 'acme', upstream.url)
  const token = await createToken(admin, 'acme', ['read'])
  const kinds = ['sdk-bridge', 'sdk-http', 'sdk-sse', 'client-pinned'] as const
  clients.push(...(await Promise.all(kinds.map((kind) => connectClient(`${first.url}/mcp/acme`, token, kind)))))
  const calls = clients.map((client, key) => client.call('wait', { key }))
  await expect.poll(() => upstream.waiting.size).toBe(kinds.length)

  const stopped = first.stop()
  await expect.poll(() => fetch(`${first.url}/api/health`).then(Boolean, () => false)).toBe(false)
  for (const release of upstream.waiting.values()) release()
  expect((await Promise.all(calls)).map(textOf)).toEqual(kinds.map(() => 'Released.'))
  await stopped

  const bridge = clients[0]!
  await expect(bridge.call('mixed')).rejects.toThrow('ECONNREFUSED')
  const second = await runServer({ storage: first.storage, port: first.port })
  try {
    await expect.poll(bridge.changes).toBeGreaterThan(0)
    await expect.poll(async () => textOf(await bridge.call('echo', { say: 'again' }))).toBe('again')
  } finally {
    await second.stop()
    await first.storage.remove()
  }
})
