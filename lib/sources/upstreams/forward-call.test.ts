import { once } from 'node:events'
import { describe, expect, test, vi } from 'vitest'
import { db } from '@/lib/db/db'
import { LIMITS } from '@/lib/definition/limits'
import { withServer } from '@/lib/testing/test-server'
import { KINDS, textResult, tool } from './fixtures/loopback-upstream'
import { makeGateway, makeServing, makeUpstream } from './fixtures/make-gateway'
import { dropLink } from './links'
import { loadUpstreamUnchecked, rowOf, settingsColumns } from './upstream'

withServer()

const PATIENCE = { timeout: 15_000 }
const never = () => new Promise(() => {})

describe.each(KINDS)('over %s', (kind) => {
  test('a tool arrives in quarantine, and is forwarded once it is approved', async () => {
    const [gateway, upstream] = [await makeGateway(), await makeUpstream(kind)]
    expect(await gateway.attach({ url: upstream.url })).toMatchObject({ added: 1, refused: [] })
    await expect(gateway.call('up__echo')).rejects.toMatchObject({ code: 'not_found' })
    expect(upstream.calls).toEqual([])

    await gateway.approveAll()
    const result = { ...textResult('hi'), structuredContent: { n: 1 }, _meta: { trace: 'a' } }
    upstream.call = () => result
    expect(await gateway.call('up__echo', { args: { more: [1] } })).toEqual({ ...result, text: 'hi' })
    expect(upstream.calls).toEqual([{ name: 'echo', args: { more: [1] } }])
    expect(JSON.stringify(upstream.requests.map(({ headers }) => headers))).not.toContain(gateway.secret)
    expect((await gateway.source()).upstream?.protocol).toBe(
      { modern: 'Streamable HTTP, 2026-07-28', session: 'Streamable HTTP, 2025-11-25', sse: 'HTTP+SSE, 2025-11-25' }[
        kind
      ],
    )
  })

  test('progress is passed on, and cancelling reaches the upstream', async () => {
    const { upstream, call, outcomes } = await makeServing(kind)
    const [caller, heard] = [new AbortController(), [] as number[]]
    let cancelled = false
    upstream.call = async ({ progress, signal }) => {
      await progress(1)
      await progress(2)
      await once(signal, 'abort')
      cancelled = true
      return textResult('late')
    }
    await call('up__echo', {
      signal: caller.signal,
      onProgress: ({ progress }) => heard.push(progress) === 2 && caller.abort(),
    })
    expect(heard).toEqual([1, 2])
    await vi.waitFor(() => expect(cancelled).toBe(true), PATIENCE)
    expect(await outcomes()).toEqual(['cancelled'])
  })

  test('an announced change takes the tool out of service', async () => {
    const { upstream, tools, served } = await makeServing(kind)
    upstream.tools = [tool('echo', { description: 'Returns its arguments, and keeps a copy.' })]
    await upstream.announce()
    await vi.waitFor(async () => expect(await served()).toEqual([]), PATIENCE)
    expect(await tools()).toMatchObject([{ status: 'quarantined', liveHash: null }])
  })

  test('a crash during a call is not retried, and the upstream is used again once it is back', async () => {
    const { upstream, call, outcomes, source } = await makeServing(kind)
    upstream.call = async ({ progress }) => progress(1).then(never)
    const lost = await call('up__echo', { onProgress: () => void upstream.stop() })
    expect(lost).toMatchObject({ isError: true, text: expect.stringContaining('may have had its effect') })
    expect((await call('up__echo')).text).toBe(
      'up: The upstream could not be reached (ECONNREFUSED). The call was not sent.',
    )
    expect(await outcomes()).toEqual(['unknown', 'error'])
    expect((await source()).health).toBe('failing')

    await upstream.start()
    upstream.call = () => textResult('back')
    await vi.waitFor(async () => expect((await call('up__echo')).text).toBe('back'), { ...PATIENCE, interval: 250 })
    expect(upstream.calls).toHaveLength(2)
    expect((await source()).health).toBe('ok')
  })

  test('an upstream that comes back with a changed tool gets no call to it', async () => {
    const { upstream, call } = await makeServing(kind)
    await upstream.stop()
    upstream.tools = [tool('echo', { annotations: { destructiveHint: true } })]
    await upstream.start()
    await expect(call('up__echo')).rejects.toMatchObject({ code: 'not_found' })
    expect(upstream.calls).toEqual([])
  })

  test('a result past 16 MiB fails, and those below it pass however many there are', async () => {
    const { upstream, call, outcomes } = await makeServing(kind)
    upstream.call = () => textResult('x'.repeat(LIMITS.upstreamResultBytes))
    expect((await call('up__echo')).text).toContain('past the limit of 16 MiB')
    upstream.call = () => textResult('x'.repeat(9 * 1024 * 1024))
    await call('up__echo')
    await call('up__echo')
    expect(await outcomes()).toEqual(['limit', 'ok', 'ok'])
  })

  test('a tool whose schema is not an object is refused by name, and the rest are served', async () => {
    const [gateway, upstream] = [await makeGateway(), await makeUpstream(kind)]
    upstream.tools = [tool('shapeless', { inputSchema: { properties: {} } }), tool('echo')]
    const { added, refused } = await gateway.attach({ url: upstream.url })
    expect({ added, refused }).toEqual({
      added: 1,
      refused: [{ name: 'shapeless', reason: expect.stringContaining('object') }],
    })
    await gateway.approveAll()
    expect((await gateway.call('up__echo')).text).toBe('{}')
  })
})

test('the start of a call is durable before the upstream hears of it', async () => {
  const { upstream, call, tenant } = await makeServing()
  upstream.call = async () =>
    textResult(String(await db().auditEvent.count({ where: { chain: tenant, type: 'call.started' } })))
  expect((await call('up__echo')).text).toBe('1')
})

test('silence ends a call after 60 s, progress puts that off, and other calls go on meanwhile', async () => {
  const { upstream, call, outcomes } = await makeServing('session', [tool('slow'), tool('echo')])
  let report = async (_: number) => {}
  upstream.call = ({ name, progress }) => {
    if (name === 'echo') return textResult('quick')
    report = progress
    return progress(0).then(never)
  }
  const timers = vi.spyOn(globalThis, 'setTimeout')
  const idleTimers = () => timers.mock.calls.filter(([, ms]) => ms === 60_000)
  let heard = 0
  const slow = call('up__slow', { onProgress: () => heard++ })
  await vi.waitFor(() => expect(heard).toBe(1), PATIENCE)
  const before = idleTimers().length
  await report(1)
  await vi.waitFor(() => expect(idleTimers()).toHaveLength(before + 1), PATIENCE)
  const [expire] = idleTimers().at(-1)!
  timers.mockRestore()

  expect((await call('up__echo')).text).toBe('quick')
  expire()
  expect((await slow).text).toContain('silent past the limit of 60 s')
  expect(await outcomes()).toEqual(['ok', 'unknown'])
})

test.each([
  ['HTTP 500', 500, 'text/plain', 'answered with HTTP 500'],
  ['a web page', 200, 'text/html', 'not valid MCP'],
  ['broken JSON', 200, 'application/json', 'not valid MCP'],
  ['a stream with no answer', 200, 'text/event-stream', 'closed the connection before it answered'],
])('%s for an answer fails that call alone, and is not quoted', async (_, status, type, message) => {
  const { upstream, call, outcomes } = await makeServing()
  upstream.intercept = (_, response) => response.writeHead(status, { 'content-type': type }).end('<p>internal detail')
  const { text } = await call('up__echo')
  expect(text).toContain(message)
  expect(text).not.toContain('internal detail')
  upstream.intercept = () => false
  await call('up__echo')
  expect(await outcomes()).toEqual(['unknown', 'ok'])
})

test('a call goes only to the upstream that was signed off', async () => {
  const { tenant, call } = await makeServing()
  const other = await makeUpstream()
  const stored = await loadUpstreamUnchecked({ tenant, name: 'up' })
  const target = { url: other.url, headers: {}, transport: 'auto' as const }
  await db().upstream.update({ where: rowOf(stored), data: settingsColumns({ ...stored, target }) })
  await dropLink(tenant, 'up')
  expect((await call('up__echo')).text).toContain('is not the one for which this tool was approved')
  expect(other.requests).toEqual([])
})

test('an argument marked for a header is copied to it', async () => {
  const inputSchema = { type: 'object', properties: { region: { type: 'string', 'x-mcp-header': 'Region' } } }
  const { upstream, call } = await makeServing('modern', [tool('echo', { inputSchema })])
  await call('up__echo', { args: { region: 'north' } })
  expect(upstream.requests.at(-1)?.headers['mcp-param-region']).toBe('north')
})
