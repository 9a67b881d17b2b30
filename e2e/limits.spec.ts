import { expect, test } from '@playwright/test'
import { serveTools, text } from '@/lib/mcp/fixtures/serve-tools'
import { toolArguments } from '@/lib/testing/tool-arguments'
import { publishStored } from './support/publish'
import { type Rest, signIn, withToken } from './support/rest'
import { type RunningServer, runServer } from './support/running-server'
import { type Answer, callOnce, setUpAcme } from './support/workload'

const [KiB, MiB] = [2 ** 10, 2 ** 20]
const T = '/api/v1/tenants/acme'

let server: RunningServer
let upstream: Awaited<ReturnType<typeof serveTools>>
let [admin, author]: Rest[] = []
let token: string
let silence: Promise<Answer>

const call = (name: string, args?: object) => callOnce(server.url, token, name, args)
const refusal = (limit: string | RegExp) => ({ ok: false, text: expect.stringMatching(limit) })
const publish = (name: string, handlerFunction: string, more = {}) =>
  publishStored(admin!, author!, 'acme', { name, handlerFunction, collections: ['notes'], ...more })

// The caps: the server dies past this heap, and a refusal that takes longer than this fails.
test.describe.configure({ timeout: 20_000 })
const HEAP_MIB = 384

test.beforeAll(async () => {
  test.setTimeout(90_000)
  upstream = await serveTools({
    flood: { run: () => ({ content: [text('x'.repeat(17 * MiB))] }) },
    silent: { run: () => new Promise(() => {}) },
  })
  server = await runServer({
    env: { NODE_OPTIONS: `--max-old-space-size=${HEAP_MIB}`, COUNTERSIGN_PRIVATE_HOSTS: '127.0.0.1' },
  })
  admin = await signIn(server.url)
  token = await setUpAcme(server.url, admin, upstream.url)
  author = withToken(server.url, token)
  // This one takes a minute to reach its limit, so it runs beside the others.
  silence = call('silent')
})
test.afterEach(async () => expect(await call('find_notes')).toMatchObject({ ok: true }))
test.afterAll(async () => {
  upstream.close()
  await server.stop()
})

const nested = (levels: number) => `${'{"type":"array","items":'.repeat(levels)}{}${'}'.repeat(levels)}`
const creation = (overrides: object) => JSON.stringify(toolArguments(overrides))
const withSchema = (property: string) =>
  creation({ zodSchemaString: undefined, inputSchema: { type: 'object', properties: { a: 0 } } }).replace(
    '"a":0',
    `"a":${property}`,
  )
const manyTools = (count: number) =>
  JSON.stringify(Array.from({ length: count }, (_, n) => ({ name: `tool_${n}`, inputSchema: { type: 'object' } })))

for (const [what, path, body, limit] of [
  ['a handler', 'tools', () => creation({ handlerFunction: `() => '${'x'.repeat(64 * KiB)}'` }), '64 KiB'],
  ['a description', 'tools', () => creation({ description: 'x'.repeat(64 * KiB + 1) }), '64 KiB'],
  ['a schema', 'tools', () => withSchema(`{"description":"${'x'.repeat(256 * KiB)}"}`), '256 KiB'],
  ['a schema of 65 levels', 'tools', () => withSchema(nested(65)), '64 levels'],
  ['a schema of 100,000 levels', 'tools', () => withSchema(nested(100_000)), '64 levels'],
  ['an import', 'imports?source=big', () => `[${' '.repeat(64 * MiB)}]`, '64 MiB'],
  ['an import of 50,001 tools', 'imports?source=many', () => manyTools(50_001), '50,000 tools'],
  ['an import of 20 million empty tools', 'imports?source=many', () => `[${'{},'.repeat(20e6)}{}]`, '50,000 tools'],
] as const) {
  test(`${what} past ${limit} is refused`, async () => {
    const response = await author!.raw('POST', `${T}/${path}`, body())
    expect(await response.json()).toMatchObject({ status: 413, detail: expect.stringContaining(limit) })
  })
}

test('a request with no declared length is cut off at the limit', async () => {
  async function* endless() {
    for (;;) yield Buffer.alloc(MiB, ' ')
  }
  const init = { method: 'POST', headers: author!.credentials, body: endless(), duplex: 'half' }
  expect((await fetch(`${server.url}${T}/imports?source=endless`, init as never)).status).toBe(413)
})

test("arguments past 1 MiB, and an upstream's result past 16 MiB, are refused", async () => {
  expect(await call('add_note', { id: 'x'.repeat(MiB) })).toEqual(refusal('1 MiB'))
  expect(await call('flood')).toEqual(refusal('16 MiB'))
})

for (const [name, handler, limit] of [
  ['result', "() => 'x'.repeat(2 ** 20 + 1)", '1 MiB'],
  ['loop', '() => { for (;;); }', '1 s of CPU'],
  ['pattern', "() => /^(a+)+$/.test('a'.repeat(60) + 'b')", '1 s of CPU'],
  ['memory', '() => { const all = []; for (;;) all.push(new Uint8Array(2 ** 20)) }', '32 MiB'],
  ['calls', "async (_, ctx) => { for (;;) await ctx.data.get('notes', 'first') }", /1,?000/],
] as const) {
  test(`a handler's ${name} past ${limit} is stopped`, async () => {
    await publish(name, handler)
    expect(await call(name)).toEqual(refusal(limit))
  })
}

test('calls beyond the sandboxes wait their turn, and beyond the queue are refused', async () => {
  await publish('busy', '() => { const end = Date.now() + 10; while (Date.now() < end); }')
  const refused = (await Promise.all(Array.from({ length: 500 }, () => call('busy')))).filter(({ ok }) => !ok)
  expect(refused.length).toBeLessThan(250)
  expect(refused[0]).toEqual(refusal(/waiting|queue/))
})

test('a handler is stopped after 30 s, and a forwarded call after 60 s without progress', async () => {
  test.setTimeout(75_000)
  const silent = {
    method: 'POST',
    headers: { accept: 'application/json, text/event-stream', 'content-type': 'application/json' },
  }
  const request = {
    ...silent,
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'silent' } }),
  }
  await publish('waits', `async (_, ctx) => (await ctx.fetch('${upstream.url}', ${JSON.stringify(request)})).text()`, {
    annotations: { readOnlyHint: false, destructiveHint: true, openWorldHint: true },
    hosts: [new URL(upstream.url).host],
  })
  expect(await call('waits')).toEqual(refusal('30 s'))
  expect(await silence).toEqual(refusal('60 s'))
})
