import { expect, test } from 'vitest'
import { getTool } from '@/lib/catalog/get-tool'
import { sql } from '@/lib/db/db'
import { makePerson } from '@/lib/testing/make'
import { withServer } from '@/lib/testing/test-server'
import { findSources } from '../find-sources'
import { textResult } from './fixtures/loopback-upstream'
import { makeGateway, makeServing, makeUpstream } from './fixtures/make-gateway'
import { publicAddress } from './public-address'
import { replaceHeaders } from './replace-headers'

withServer()

test('only an instance admin attaches a private address', async () => {
  const [{ attach, tenant }, upstream] = [await makeGateway(), await makeUpstream()]
  const local = await makePerson('admin', tenant)
  for (const url of [upstream.url, upstream.url.replace('127.0.0.1', 'localhost')])
    await expect(attach({ url }, local)).rejects.toMatchObject({ status: 403 })
  expect(upstream.requests).toEqual([])

  await attach({ url: upstream.url })
  await expect(replaceHeaders(local, tenant, 'up', { headers: {} })).rejects.toMatchObject({ status: 403 })
})

test.each([
  [{ command: 'node', args: ['server.js'] }, 'A command is never accepted'],
  [{}, 'either `url` or `server`'],
  [{ server: 'files' }, 'names no server “files”'],
  [{ url: 'file:///server' }, 'http or https'],
  [{ url: 'localhost:3001' }, 'http or https'],
  [{ server: 'files', name: 'two words' }, 'name: Use up to 64'],
  [{ server: 'files', prefix: 'a.' }, 'prefix: Use up to 48'],
  [{ server: 'files', headers: { Host: 'other' } }, 'sets itself'],
  [{ server: 'files', headers: { 'X-Key': 'a\r\nb' } }, 'on one line'],
  [{ server: 'files', headers: { 'Bearer abc': '' } }, /^headers: A header name holds/],
])('%j is refused', async (input, cause) => {
  const { attach } = await makeGateway()
  await expect(attach(input)).rejects.toThrow(cause)
})

test('nothing is stored when the upstream does not answer, or the name is taken', async () => {
  const [{ attach, admin, tenant }, upstream] = [await makeGateway(), await makeUpstream()]
  await upstream.stop()
  await expect(attach({ url: upstream.url })).rejects.toThrow('could not be reached (ECONNREFUSED)')
  expect(await findSources(admin, tenant)).toEqual([])

  await upstream.start()
  const attempts = await Promise.allSettled([attach({ url: upstream.url }), attach({ url: upstream.url })])
  expect(attempts.flatMap((each) => (each.status === 'rejected' ? [each.reason.code] : []))).toEqual(['name_taken'])
})

test('a pinned transport is the only one tried', async () => {
  const [{ attach }, upstream] = [await makeGateway(), await makeUpstream('sse')]
  await expect(attach({ url: upstream.url, transport: 'http' })).rejects.toThrow('HTTP 404')
  upstream.requests.length = 0
  await attach({ url: upstream.url, transport: 'sse' })
  expect(upstream.requests[0]?.method).toBe('GET')
})

test('a redirect within the origin is followed, as to a trailing slash', async () => {
  const [{ attach }, upstream] = [await makeGateway(), await makeUpstream()]
  upstream.intercept = ({ url }, response) => url === '/mcp' && response.writeHead(307, { location: '/mcp/' }).end()
  expect(await attach({ url: upstream.url })).toMatchObject({ added: 1 })
})

test('headers do not follow a redirect to another origin', async () => {
  const [{ attach }, upstream, other] = [await makeGateway(), await makeUpstream(), await makeUpstream()]
  upstream.intercept = (_, response) => response.writeHead(307, { location: other.url }).end()
  await expect(attach({ url: upstream.url, headers: { 'X-Key': 'abcdef' } })).rejects.toThrow('give the final address')
  expect(other.requests).toEqual([])
})

test('secrets in headers and in the address reach the upstream, and appear nowhere else', async () => {
  const [gateway, upstream] = [await makeGateway(), await makeUpstream()]
  const url = upstream.url.replace('//', '//user:hush-password@').replace('/mcp', '/hush-path/mcp?key=hush-query')
  await gateway.attach({ url, headers: { 'X-Key': 'Token hush-header' } })
  await gateway.approveAll()
  expect(upstream.requests.at(-1)).toMatchObject({
    url: '/hush-path/mcp?key=hush-query',
    headers: { 'x-key': 'Token hush-header', authorization: `Basic ${btoa('user:hush-password')}` },
  })

  const complain = () => Promise.reject(new Error('Bad key hush-header for /hush-path/mcp?key=hush-query'))
  Object.assign(upstream, { call: complain, list: complain })
  const { text } = await gateway.call('up__echo')
  expect(text).toContain('Bad key [hidden]')
  const seen = [
    text,
    await gateway.sync().catch((error) => error.message),
    await gateway.source(),
    await gateway.events(),
    await getTool(gateway.admin, (await gateway.tools())[0]!.id),
    await sql('SELECT * FROM "Upstream"'),
  ]
  expect(JSON.stringify(seen)).not.toContain('hush')
})

test('an address is shown whole only when it is plain, and others stay distinct', () => {
  expect(publicAddress('https://mcp.example.com/v1/mcp')).toBe('https://mcp.example.com/v1/mcp')
  const hidden = ['/mcp?team=a', '/mcp?team=b', '/a/mcp', '/b/mcp'].map((path) =>
    publicAddress(`https://example.com${path}`),
  )
  expect(new Set(hidden).size).toBe(4)
  expect(hidden[2]).toMatch(/^https:\/\/example\.com\/…\/mcp#\w{16}$/)
})

test('a call in flight outlasts new headers', async () => {
  const { upstream, admin, tenant, call } = await makeServing()
  upstream.call = () =>
    replaceHeaders(admin, tenant, 'up', { headers: { 'X-Key': 'new' } }).then(() => textResult('done'))
  expect((await call('up__echo')).text).toBe('done')
})

test('headers are replaced only by ones that work, and approvals stand', async () => {
  const { upstream, admin, tenant, call, source, events } = await makeServing()
  upstream.intercept = ({ headers }, response) =>
    headers.authorization !== 'Bearer second' && response.writeHead(401).end()
  expect((await call('up__echo')).text).toContain('HTTP 401. Check its headers')

  const replace = (Authorization: string) => replaceHeaders(admin, tenant, 'up', { headers: { Authorization } })
  await expect(replace('Bearer wrong')).rejects.toThrow('HTTP 401')
  expect((await source()).upstream?.headers).toEqual([])
  expect(await replace('Bearer second')).toMatchObject({ unchanged: 1 })
  expect((await call('up__echo')).text).toBe('{}')
  expect((await events()).filter(({ type }) => type === 'upstream.headers-replaced')).toMatchObject([
    { headers: ['Authorization'] },
  ])
})
