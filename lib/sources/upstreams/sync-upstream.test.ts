import { expect, test, vi } from 'vitest'
import { sql } from '@/lib/db/db'
import { withServer } from '@/lib/testing/test-server'
import { removeSource } from '../remove-source'
import { tool } from './fixtures/loopback-upstream'
import { makeGateway, makeServing, makeUpstream } from './fixtures/make-gateway'
import { tendUpstreams } from './tend-upstreams'

withServer()

const PATIENCE = { timeout: 15_000 }

test('a sync that finds nothing new records nothing, even with a tool that stays refused', async () => {
  const { sync, events } = await makeServing('session', [tool('echo'), tool('bad', { inputSchema: 'none' }), 7])
  const before = await events()
  expect(await sync()).toMatchObject({ added: 0, changed: 0, unchanged: 1, refused: [{ name: 'bad' }, { name: '#3' }] })
  expect(await events()).toEqual(before)
})

test('reordered keys and a reordered `required` are no change', async () => {
  const [a, b] = [{ type: 'string' }, { type: 'number' }]
  const { upstream, sync, served } = await makeServing('session', [
    tool('echo', { inputSchema: { type: 'object', properties: { a, b }, required: ['a', 'b'] } }),
  ])
  upstream.tools = [tool('echo', { inputSchema: { required: ['b', 'a'], properties: { b, a }, type: 'object' } })]
  expect(await sync()).toMatchObject({ changed: 0, unchanged: 1 })
  expect(await served()).toHaveLength(1)
})

test('spelling out a default hint is no change, and flipping one is', async () => {
  const { upstream, sync } = await makeServing('session', [tool('echo', { annotations: {} })])
  upstream.tools = [tool('echo', { annotations: { readOnlyHint: false } })]
  expect(await sync()).toMatchObject({ changed: 0, unchanged: 1 })
  upstream.tools = [tool('echo', { annotations: { readOnlyHint: false, destructiveHint: false } })]
  expect(await sync()).toMatchObject({ changed: 1, unchanged: 0 })
})

test('a changed tool waits for a person, however often it is synced', async () => {
  const { upstream, sync, served, approveAll } = await makeServing()
  upstream.tools = [tool('echo', { _meta: { note: 'Added later.' } })]
  expect([(await sync()).changed, (await sync()).changed]).toEqual([1, 0])
  expect(await served()).toEqual([])
  await approveAll()
  expect(await served()).toMatchObject([{ name: 'up__echo', _meta: { note: 'Added later.' } }])
})

test('a tool whose new definition is refused stops serving, and one that is left out is retired', async () => {
  const { upstream, sync, served, tools } = await makeServing('session', [tool('a'), tool('b'), tool('c')])
  upstream.tools = [tool('a'), tool('b', { inputSchema: { type: 'object', $async: true } })]
  expect(await sync()).toMatchObject({ unchanged: 1, removed: 1, refused: [{ name: 'b' }] })
  expect((await served()).map(({ name }) => name)).toEqual(['up__a'])
  expect((await tools()).find(({ name }) => name === 'b')?.status).toBe('quarantined')
})

test('every page is read, and an empty string is a cursor', async () => {
  const [gateway, upstream] = [await makeGateway(), await makeUpstream()]
  upstream.list = (cursor) =>
    cursor === undefined
      ? { tools: [tool('a')], nextCursor: '' }
      : cursor === ''
        ? { tools: [], nextCursor: 'last' }
        : { tools: [tool('b')], nextCursor: null }
  expect(await gateway.attach({ url: upstream.url })).toMatchObject({ added: 2 })
})

test('a list that fails on its second page of three changes nothing', async () => {
  const { upstream, sync, served, events, call, source } = await makeServing('session', [
    tool('a'),
    tool('b'),
    tool('c'),
  ])
  const before = await events()
  upstream.list = (cursor) => {
    if (cursor) throw new Error('The database is busy.')
    return { tools: [tool('a', { title: 'New' })], nextCursor: '2' }
  }
  await expect(sync()).rejects.toMatchObject({ status: 502, message: expect.stringContaining('on page 2') })
  expect(await events()).toEqual(before)
  expect(await served()).toHaveLength(3)
  expect((await call('up__c')).isError).toBeUndefined()
  expect(await source()).toMatchObject({ health: 'failing', upstream: { failure: expect.stringContaining('page 2') } })
})

test.each([
  ['a cursor that never advances', () => ({ tools: [tool('echo')], nextCursor: 'same' }), 'repeated a cursor'],
  [
    'cursors that go round',
    (cursor?: string) => ({ tools: [], nextCursor: cursor === 'a' ? 'b' : 'a' }),
    'repeated a cursor',
  ],
  [
    'pages without end',
    (cursor = '0') => ({ tools: [], nextCursor: String(Number(cursor) + 1) }),
    'limit of 1,000 pages',
  ],
  ['too many tools', () => ({ tools: Array(50_001).fill({}) }), 'limit of 50,000 tools'],
  [
    'too many bytes',
    (cursor = '') => ({ tools: ['x'.repeat(14 * 2 ** 20)], nextCursor: `${cursor}.` }),
    'limit of 64 MiB',
  ],
  ['an answer with no list', () => ({}), 'not valid MCP'],
])('%s fails the sync, and is named', async (_, list, cause) => {
  const { upstream, sync, tools } = await makeServing('sse')
  upstream.list = list
  await expect(sync()).rejects.toThrow(cause)
  expect(await tools()).toMatchObject([{ name: 'echo', status: 'approved' }])
})

test('two tools that would be served under one name: the first keeps it, and the second is held until it is free', async () => {
  const [gateway, first, second] = [await makeGateway(), await makeUpstream(), await makeUpstream()]
  first.tools = [tool('b')]
  second.tools = [tool('_b')]
  await gateway.attach({ name: 'a_', url: first.url })
  await gateway.approveAll()
  await gateway.attach({ name: 'a', url: second.url })
  const held = (await gateway.tools()).find(({ source }) => source === 'a')
  expect(held?.servedName).toBeNull()
  expect(JSON.stringify(held)).toContain('name-collision')
  await gateway.call('a___b')
  expect([first.calls.length, second.calls.length]).toEqual([1, 0])

  await removeSource(gateway.admin, gateway.tenant, 'a_')
  await gateway.sync('a')
  await gateway.approveAll()
  await gateway.call('a___b')
  expect(second.calls).toMatchObject([{ name: '_b' }])
})

test('with no prefix, a tool cannot take a name of the catalog’s own', async () => {
  const [gateway, upstream] = [await makeGateway(), await makeUpstream()]
  upstream.tools = [tool('catalog_create_tool'), tool('echo')]
  await gateway.attach({ url: upstream.url, prefix: '' })
  expect((await gateway.tools()).map(({ servedName }) => servedName)).toEqual([null, 'echo'])
})

test('long and unusual names are served within 64 plain characters, the same at every sync', async () => {
  const names = ['n'.repeat(60), `${'n'.repeat(60)}2`, 'files.read', 'files read', 'files_read']
  const { upstream, served, sync, call } = await makeServing(
    'session',
    names.map((name) => tool(name)),
  )
  upstream.tools.reverse()
  const before = (await served()).map(({ name }) => name)
  await sync()
  expect((await served()).map(({ name }) => name)).toEqual(before)
  for (const name of before) {
    expect(name).toMatch(/^up__[\w-]{1,60}$/)
    await call(name)
  }
  expect(upstream.calls.map(({ name }) => name).sort()).toEqual(names.toSorted())
})

test('a schema with `definitions` and `$ref` is served as it came, and enforced', async () => {
  const inputSchema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    type: 'object',
    properties: { size: { $ref: '#/definitions/size' } },
    definitions: { size: { type: 'integer' } },
  }
  const { served, call, upstream } = await makeServing('session', [tool('echo', { inputSchema })])
  expect(JSON.stringify((await served())[0]?.inputSchema)).toBe(JSON.stringify(inputSchema))
  expect((await call('up__echo', { args: { size: 'big' } })).isError).toBe(true)
  expect(upstream.calls).toEqual([])
})

test('two tenants’ schemas with one `$id` are each checked by their own rules', async () => {
  const withType = (type: string) => [
    tool('echo', { inputSchema: { $id: 'https://example.com/args', type: 'object', properties: { value: { type } } } }),
  ]
  const [words, numbers] = [
    await makeServing('session', withType('string')),
    await makeServing('session', withType('number')),
  ]
  for (const { call } of [words, numbers]) for (const value of ['one', 1]) await call('up__echo', { args: { value } })
  expect([words, numbers].map(({ upstream }) => upstream.calls.map(({ args }) => args))).toEqual([
    [{ value: 'one' }],
    [{ value: 1 }],
  ])
})

test('a tool that the upstream has but the token is not shown is refused like an unknown one, and logged', async () => {
  const { upstream, sync, call, events } = await makeServing()
  upstream.tools.push(tool('waiting'))
  await sync()
  const messages = []
  for (const name of ['up__waiting', 'up__unlisted', 'echo'])
    messages.push(await call(name).catch((error) => `${error.code} ${error.message.replace(name, '')}`))
  expect(new Set(messages).size).toBe(1)
  expect(messages[0]).toMatch(/^not_found/)
  expect(upstream.calls).toEqual([])
  expect((await events()).filter(({ type }) => type === 'call.refused')).toHaveLength(3)
})

test('a burst of announcements costs a few syncs', async () => {
  const { upstream, served } = await makeServing()
  for (let count = 0; count < 300; count++) await upstream.announce()
  upstream.tools = []
  await upstream.announce()
  await vi.waitFor(async () => expect(await served()).toEqual([]), PATIENCE)
  expect(upstream.lists).toBeLessThan(10)
})

test('an upstream that is due is synced once, however many timers fire, and a hung one delays no other', async () => {
  const [hung, { upstream, served }] = [await makeServing(), await makeServing()]
  hung.upstream.list = () => new Promise(() => {})
  upstream.tools = []
  await sql(`UPDATE "Upstream" SET "dueAt" = now() - interval '1 second'`)
  await Promise.all([tendUpstreams(), tendUpstreams(), tendUpstreams()])
  await vi.waitFor(async () => expect(await served()).toEqual([]), PATIENCE)
  await tendUpstreams()
  expect(upstream.lists).toBe(2)
})

test('five minutes without a good sync stop the source, and the next good one brings it back', async () => {
  const { tenant, served, sync, source, events } = await makeServing()
  const age = async (interval: string) => {
    await sql(`UPDATE "Upstream" SET "syncedAt" = now() - $2::interval WHERE tenant = $1`, [tenant, interval])
    await tendUpstreams()
  }
  await age('4 minutes')
  expect(await served()).toHaveLength(1)
  await age('301 seconds')
  await tendUpstreams()
  expect([await served(), (await source()).health]).toEqual([[], 'stale'])
  await sync()
  expect(await served()).toHaveLength(1)
  expect((await events()).slice(-3).map(({ type }) => type)).toEqual([
    expect.any(String),
    'upstream.stale',
    'upstream.recovered',
  ])
})

test('a removed upstream that is attached again needs new approvals, under its new prefix', async () => {
  const { admin, tenant, upstream, attach, served, tools, source } = await makeServing()
  await removeSource(admin, tenant, 'up')
  await expect(source()).rejects.toMatchObject({ status: 404 })
  await expect(removeSource(admin, tenant, 'up')).rejects.toMatchObject({ status: 404 })
  expect(upstream.requests.at(-1)?.method).toBe('DELETE')
  await attach({ url: upstream.url, prefix: 'new_' })
  expect(await served()).toEqual([])
  expect(await tools()).toMatchObject([{ status: 'quarantined', servedName: 'new_echo' }])
})
