import { once } from 'node:events'
import { request } from 'node:http'
import { beforeAll, describe, expect, test } from 'vitest'
import { LIMITS } from '@/lib/definition/limits'
import { eventsOf, makeTenant, makeToken } from '@/lib/testing/make'
import { withServer } from '@/lib/testing/test-server'
import { ENVELOPE, endpointOf, messagesOf, post, postLegacy, postModern, replyOf } from './fixtures/post'

withServer()

const REGIONAL = { type: 'object', properties: { region: { type: 'string', 'x-mcp-header': 'Region' } } }
const PING = { jsonrpc: '2.0', id: 1, method: 'ping' }

let t: Awaited<ReturnType<typeof makeTenant>>
beforeAll(async () => {
  t = await makeTenant()
  await t.publish({ name: 'echo', handlerFunction: 'async (args) => args' })
  await t.publish({ name: 'regional', zodSchemaString: null, inputSchema: REGIONAL, handlerFunction: '() => "ran"' })
  await t.create({ name: 'waiting' })
})

const failure = async (pending: Promise<Response>) => [(await pending).status, (await replyOf(pending)).error.code]

describe('the request as a whole', () => {
  test('needs a token of this tenant', async () => {
    for (const secret of ['', 'cs_unknown']) {
      const response = await post({ ...t, secret }, PING)
      expect(response.status).toBe(401)
      expect(response.headers.get('www-authenticate')).toContain(`oauth-protected-resource/mcp/${t.tenant}`)
    }
    const other = await post({ ...t, tenant: (await makeTenant()).tenant }, PING)
    const missing = await post({ ...t, tenant: 'nobody' }, PING)
    expect([other.status, await other.text()]).toEqual([404, await missing.text()])
  })

  test.each([
    [{ host: 'rebound.example' }, 403],
    [{ host: 'localhost.rebound.example:3000' }, 403],
    [{ origin: 'https://elsewhere.example' }, 403],
    [{ origin: 'null' }, 403],
    [{ host: 'localhost:8080', origin: 'http://localhost:8080' }, 200],
    [{ host: '[::1]:8080' }, 200],
  ])('with %j gets %i', async (given, status) => {
    const accept = 'application/json, text/event-stream'
    const headers = { authorization: `Bearer ${t.secret}`, 'content-type': 'application/json', accept, ...given }
    const sent = request(endpointOf(t), { method: 'POST', headers }).end(JSON.stringify(PING))
    const [response] = await once(sent, 'response')
    expect(response.resume().statusCode).toBe(status)
  })

  test('must be one JSON-RPC message within the limit', async () => {
    expect(await failure(post(t, '{"jsonrpc":'))).toEqual([400, -32700])
    for (const body of ['', 'null', '[]', '{"id":1}']) expect(await failure(post(t, body))).toEqual([400, -32600])
    expect((await post(t, PING, { 'content-type': 'text/plain' })).status).toBe(415)
    const large = await post(t, ' '.repeat(LIMITS.requestBytes + 1))
    expect([large.status, (await replyOf(large)).error.message]).toEqual([413, expect.stringContaining('4 MiB')])
  })
})

test.each(['echo', 'absent', 'catalog_create_tool', 'catalog_search_tools', 'catalog_try_tool'])(
  'strange arguments to %s cause no internal error',
  async (name) => {
    const deep = '['.repeat(100_000) + ']'.repeat(100_000)
    for (const value of [deep, '"\\u0000\\ud800"', '{"toString":1,"valueOf":1}']) {
      const fields = ['id', 'limit', 'q', 'cursor', 'inputSchema'].map((field) => `"${field}":${value}`)
      for (const field of fields) {
        const params = `{"name":"${name}","arguments":{${field}}}`
        const reply = await replyOf(post(t, `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":${params}}`))
        expect([undefined, -32602], `${field.slice(0, 40)}`).toContain(reply.error?.code)
      }
    }
  },
)

describe.each([
  ['legacy', postLegacy],
  ['modern', postModern],
])('%s', (_, send) => {
  // A parameter that we do not know sends the call through the SDK, and without one it takes the short path.
  describe.each([{}, { extra: true }])('a call with %j', (more) => {
    const call = (name: unknown, args?: unknown, sender = t) =>
      replyOf(send(sender, 'tools/call', { name, arguments: args, ...more }))

    test('gives the result, and bad arguments as a result that a model can act on', async () => {
      expect((await call('echo', { id: 'é\u2028"' })).result.content).toEqual([
        { type: 'text', text: JSON.stringify({ id: 'é\u2028"' }) },
      ])
      expect((await call('echo', { id: 5 })).result).toMatchObject({ isError: true })
    })

    test('takes null for no arguments', async () => {
      expect((await call('echo', null)).result.content).toEqual([{ type: 'text', text: '{}' }])
    })

    test('is invalid if it is malformed or names no approved tool, and the refusal is logged', async () => {
      expect((await call(5)).error.code).toBe(-32602)
      expect((await call('echo', [])).error.code).toBe(-32602)
      expect((await call('absent')).error).toEqual({ code: -32602, message: 'Unknown tool: absent' })
      expect((await call('waiting')).error).toEqual({ code: -32602, message: 'Unknown tool: waiting' })
      expect((await eventsOf(t.tenant)).at(-1)).toMatchObject({ type: 'call.refused', tool: 'waiting' })
    })

    test('is refused past the rate of its token', async () => {
      const { secret } = await makeToken(t.member, t.tenant, ['read'], { caps: { callsPerMinute: 1 } })
      expect((await call('echo', {}, { ...t, secret })).result.isError).toBeFalsy()
      expect((await call('echo', {}, { ...t, secret })).error).toMatchObject({ data: { code: 'rate_limited' } })
    })
  })

  test('the list is one page, by name, and no cursor is valid', async () => {
    const { secret } = await makeToken(t.member, t.tenant, ['read'])
    const { result } = await replyOf(send({ ...t, secret }, 'tools/list'))
    expect(result.tools.map(({ name }) => name)).toEqual(['echo', 'regional'])
    expect(result.nextCursor).toBeUndefined()
    expect((await replyOf(send(t, 'tools/list', { cursor: '' }))).error.code).toBe(-32602)
  })

  test('an unknown method is not found', async () => {
    expect((await replyOf(send(t, 'prompts/list'))).error.code).toBe(-32601)
  })
})

describe('legacy', () => {
  test.each(['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25'])('agrees on version %s', async (version) => {
    const params = { protocolVersion: version, capabilities: {}, clientInfo: { name: 'test', version: '1' } }
    const { result } = await replyOf(post(t, { jsonrpc: '2.0', id: 0, method: 'initialize', params }))
    expect(result).toMatchObject({ protocolVersion: version, capabilities: { tools: { listChanged: true } } })
  })

  test('serves a request under any session id, and refuses an unknown version', async () => {
    expect((await postLegacy(t, 'tools/list', {}, { 'mcp-session-id': 'never-issued' })).status).toBe(200)
    expect((await postLegacy(t, 'tools/list', {}, { 'mcp-protocol-version': '2020-01-01' })).status).toBe(400)
  })

  test('answers a batch, and lists there what it lists alone', async () => {
    const list = { jsonrpc: '2.0', id: 2, method: 'tools/list' }
    const replies = await messagesOf(post(t, [PING, list]))
    expect(replies).toHaveLength(2)
    expect(replies.find(({ id }) => id === 2)).toEqual(await replyOf(post(t, list)))
  })

  test("an SSE stream takes messages only from its own token, and only while it's open", async () => {
    const stop = new AbortController()
    const headers = { authorization: `Bearer ${t.secret}` }
    const stream = await fetch(`${endpointOf(t)}/sse`, { headers, signal: stop.signal })
    const { value } = await stream.body!.getReader().read()
    const tenant = /data: \/mcp\/(.+)/.exec(Buffer.from(value!).toString())![1]!
    const { secret } = await makeToken(t.member, t.tenant, ['read'])
    expect((await post({ tenant, secret }, PING)).status).toBe(404)
    expect((await post({ ...t, tenant }, PING)).status).toBe(202)
    stop.abort()
    await expect.poll(async () => (await post({ ...t, tenant }, PING)).status).toBe(404)
  })
})

describe('modern', () => {
  test('no client may keep or share the list', async () => {
    const { result } = await replyOf(postModern(t, 'tools/list'))
    expect(result).toMatchObject({ resultType: 'complete', ttlMs: 0, cacheScope: 'private' })
  })

  test('the headers must agree with the body', async () => {
    const echo = (headers: Record<string, string>) => failure(postModern(t, 'tools/call', { name: 'echo' }, headers))
    expect(await echo({ 'mcp-name': 'regional' })).toEqual([400, -32020])
    expect(await echo({ 'mcp-method': 'tools/list' })).toEqual([400, -32020])
    const bare = { jsonrpc: '2.0', id: 1, method: 'tools/list', params: { _meta: ENVELOPE } }
    expect(await failure(post(t, bare))).toEqual([400, -32020])
    const _meta = { 'io.modelcontextprotocol/protocolVersion': '2099-01-01' }
    const later = postModern(t, 'tools/list', { _meta }, { 'mcp-protocol-version': '2099-01-01' })
    expect(await failure(later)).toEqual([400, -32022])
  })

  test('so must an argument that is copied to a header, without giving a hidden tool away', async () => {
    const call = (headers: Record<string, string>, sender = t) =>
      postModern(sender, 'tools/call', { name: 'regional', arguments: { region: 'eu' } }, headers)
    expect((await replyOf(call({ 'mcp-param-region': 'eu' }))).result.content[0].text).toBe('ran')
    expect(await failure(call({ 'mcp-param-region': 'us' }))).toEqual([400, -32020])
    expect(await failure(call({}))).toEqual([400, -32020])
    const { secret } = await makeToken(t.member, t.tenant, ['read'], { caps: { tools: ['echo'] } })
    expect(await failure(call({}, { ...t, secret }))).toEqual([200, -32602])
  })
})
