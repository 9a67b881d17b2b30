import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { loadPrivateHosts } from '@/lib/network/private-hosts'
import { loopbackServer, redirectTo } from '@/lib/testing/loopback-server'
import { runSource } from '@/lib/testing/run-source'
import { withServer } from '@/lib/testing/test-server'
import { ADDS, READS } from '@/lib/testing/tool-arguments'

withServer({ env: { COUNTERSIGN_PRIVATE_HOSTS: '127.0.0.1' } })

const reaching = (...servers: { host: string }[]) => ({ collections: [], hosts: servers.map(({ host }) => host) })
const open = (hints: object) => ({ annotations: { ...hints, openWorldHint: true } })
const CATCHING = 'async ({ url, init }, ctx) => ctx.fetch(url, init).then((r) => r.text(), (error) => error.message)'

describe('ctx.fetch', () => {
  test('sends a request and gives the answer', async () => {
    const server = await loopbackServer((request, response) =>
      response.writeHead(201, { 'X-Id': '7' }).end(JSON.stringify(request)),
    )
    const run = await runSource(
      `async ({ url }, { fetch }) => {
        const r = await fetch(new URL('/a', url), { method: 'post', headers: { 'X-N': 1 }, body: new URLSearchParams({ q: 'é' }) })
        return [r.ok, r.status, r.headers.get('x-ID'), r.headers.get('none'), await r.json()] }`,
      { args: { url: server.url }, allowed: reaching(server) },
    )
    const headers = { 'x-n': '1', 'content-type': expect.stringContaining('urlencoded') }
    expect(run.value).toMatchObject([true, 201, '7', null, { method: 'POST', path: '/a', body: 'q=%C3%A9', headers }])
    expect(run.effects).toEqual(['network', 'write'].map((effect) => ({ effect, target: server.host, count: 1 })))
  })

  test.each([
    [{ annotations: READS }, 'GET', 'closed-world'],
    [open(READS), 'post', 'read-only'],
    [open(ADDS), 'DELETE', 'non-destructive'],
    [open(ADDS), 'PURGE', 'non-destructive'],
  ])('stops a tool with %j at a %s', async (definition, method, claim) => {
    const server = await loopbackServer()
    const run = await runSource(CATCHING, {
      definition,
      args: { url: server.url, init: { method } },
      allowed: reaching(server),
    })
    expect(run).toMatchObject({ outcome: 'breach', breach: expect.stringContaining(`claims to be ${claim}`) })
    expect(server.connections()).toBe(0)
  })

  test.each(['X-HTTP-Method-Override', 'x-http-method', 'X-Method-Override', 'x_http_method_override', 'Host'])(
    'refuses the header %s',
    async (name) => {
      const server = await loopbackServer()
      const args = { url: server.url, init: { headers: { [name]: 'DELETE' } } }
      const run = await runSource(CATCHING, { definition: open(READS), args, allowed: reaching(server) })
      expect(run).toMatchObject({ text: expect.stringContaining('cannot be set'), effects: [{ refused: true }] })
      expect(server.connections()).toBe(0)
    },
  )

  test('takes the method from a plain property alone', async () => {
    const server = await loopbackServer()
    const send = (init: string) =>
      runSource(`(args, ctx) => ctx.fetch(args.url, ${init})`, { args: { url: server.url }, allowed: reaching(server) })
    for (const init of [`{ get method() { return 'PUT' } }`, `{ __proto__: { method: 'PUT' } }`, `{ method: ['PUT'] }`])
      expect((await send(init)).text).toContain('plain string property')
    await send(`{ toJSON: () => ({ method: 'PUT' }) }`)
    expect(server.heard.map(({ method }) => method)).toEqual(['GET'])
  })

  test('holds each hop to the allow-list, and clears each with the gate', async () => {
    const second = await loopbackServer()
    const first = await loopbackServer(redirectTo(second.url))
    const args = { url: first.url }
    const refused = await runSource(CATCHING, { args, allowed: reaching(first) })
    expect(refused).toMatchObject({ outcome: 'ok', text: expect.stringContaining('allow-list') })
    expect(refused.effects).toContainEqual({ effect: 'network', target: second.host, count: 1, refused: true })
    expect(second.connections()).toBe(0)

    const clearRequest = vi.fn(async () => {})
    expect((await runSource(CATCHING, { args, clearRequest, allowed: reaching(first, second) })).value.path).toBe('/')
    expect(clearRequest).toHaveBeenCalledTimes(2)
  })

  test('takes a listed host for its default port alone', async () => {
    const server = await loopbackServer()
    const run = await runSource(CATCHING, { args: { url: server.url }, allowed: reaching({ host: '127.0.0.1' }) })
    expect(run.text).toContain(`“${server.host}” is not on this tool's allow-list`)
    expect(server.connections()).toBe(0)
  })

  test('lets the gate’s refusal past the handler, with nothing sent', async () => {
    const server = await loopbackServer()
    const closed = new Error('closed')
    const run = runSource(CATCHING, {
      args: { url: server.url },
      allowed: reaching(server),
      clearRequest: () => Promise.reject(closed),
    })
    await expect(run).rejects.toBe(closed)
    expect(server.connections()).toBe(0)
  })

  test('refuses a private address that the operator has not named, though it is on the allow-list', async () => {
    const server = await loopbackServer()
    vi.stubEnv('COUNTERSIGN_PRIVATE_HOSTS', '')
    loadPrivateHosts()
    const run = await runSource(CATCHING, { args: { url: server.url }, allowed: reaching(server) })
    vi.unstubAllEnvs()
    loadPrivateHosts()
    expect(run).toMatchObject({
      text: expect.stringContaining('COUNTERSIGN_PRIVATE_HOSTS'),
      effects: [{ refused: true }],
    })
    expect(server.connections()).toBe(0)
  })

  test('refuses an answer past the limit', async () => {
    const server = await loopbackServer((_, response) => response.end(Buffer.alloc(5 * 1024 * 1024)))
    expect((await runSource(CATCHING, { args: { url: server.url }, allowed: reaching(server) })).text).toContain(
      '4 MiB',
    )
  })

  test('drops its request when the call is cancelled', async () => {
    const caller = new AbortController()
    let dropped = false
    const server = await loopbackServer((_, response) => {
      response.on('close', () => {
        dropped = true
      })
      caller.abort()
    })
    const run = await runSource(CATCHING, {
      args: { url: server.url },
      allowed: reaching(server),
      signal: caller.signal,
    })
    expect(run.outcome).toBe('cancelled')
    await expect.poll(() => dropped).toBe(true)
  })

  test('ends a call that waits past the time limit', async () => {
    const server = await loopbackServer(() => vi.advanceTimersByTime(30_000))
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true })
    onTestFinished(() => void vi.useRealTimers())
    const running = runSource(CATCHING, { args: { url: server.url }, allowed: reaching(server) })
    expect(await running).toMatchObject({ outcome: 'limit', text: expect.stringContaining('30 s') })
  })
})
