// Every address that is dialled here, or would be if the guard failed, is a server of the test's own.
import { gzipSync } from 'node:zlib'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import { loopbackServer, redirectTo } from '@/lib/testing/loopback-server'
import { AddressRefused, isPublicAddress, judgeHost } from './address-guard'
import { guardedFetch } from './guarded-fetch'
import { loadPrivateHosts } from './private-hosts'

const resolve = async () => ['127.0.0.1']
const fetch = guardedFetch({ resolve })

function allow(list: string) {
  vi.stubEnv('COUNTERSIGN_PRIVATE_HOSTS', list)
  loadPrivateHosts()
}

beforeEach(() => allow(''))

describe('judging, with no connection', () => {
  test.each(
    `0.0.0.0 10.1.2.3 100.64.0.1 127.8.9.1 169.254.1.1 172.31.0.1 192.168.0.1 192.0.0.8 198.18.0.1 224.0.0.1 255.255.255.255
     :: ::1 ::7f00:1 ::ffff:10.0.0.1 ::ffff:0:a00:1 64:ff9b::a00:1 64:ff9b:1::1 2002:a00:1:: 2001::1 fc00::1 fe80::1 fec0::1 ff02::1`.split(
      /\s+/,
    ),
  )('%s is not public', (address) => expect(isPublicAddress(address)).toBe(false))

  test.each(['11.0.0.1', '172.32.0.1', '::ffff:11.0.0.1', '64:ff9b::b00:1', '2a00::1'])('%s is public', (address) =>
    expect(isPublicAddress(address)).toBe(true),
  )

  test('a name with both kinds of address keeps only the public ones', async () => {
    const both = async () => ['10.0.0.1', '11.0.0.1']
    expect(await judgeHost(new URL('https://mixed.test'), { resolve: both })).toEqual(['11.0.0.1'])
  })

  test('the operator names exceptions by name, address, port or range', async () => {
    allow('Wiki.test, 10.0.0.0/8 192.168.1.1:8080,fd00::1')
    const permits = (url: string) => judgeHost(new URL(url), { resolve }).then(Boolean, () => false)
    for (const url of ['http://wiki.test:81', 'http://10.9.9.9', 'http://192.168.1.1:8080', 'http://[fd00::1]'])
      expect(await permits(url), url).toBe(true)
    for (const url of ['http://a.wiki.test', 'http://192.168.1.1', 'http://[fd00::2]'])
      expect(await permits(url), url).toBe(false)
    expect(() => allow('http://wiki.test/')).toThrow(/COUNTERSIGN_PRIVATE_HOSTS.*not a host name/s)
  })
})

describe('guardedFetch', () => {
  test.each(['127.0.0.1', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]', 'innocent.test'])(
    'refuses %s',
    async (host) => {
      const server = await loopbackServer()
      await expect(fetch(`http://${host}:${server.port}`)).rejects.toBeInstanceOf(AddressRefused)
      expect(server.connections()).toBe(0)
    },
  )

  test('connects to the address that it judged, with one lookup', async () => {
    const server = await loopbackServer()
    const lookup = vi.fn(resolve)
    allow('127.0.0.1')
    const response = await guardedFetch({ resolve: lookup })(`http://api.test:${server.port}/a`, {
      method: 'post',
      body: 'é',
    })
    expect(await response.json()).toMatchObject({
      method: 'POST',
      body: 'é',
      headers: { host: `api.test:${server.port}` },
    })
    expect(lookup).toHaveBeenCalledTimes(1)
  })

  test('does not lend a connection that was opened with allowPrivate', async () => {
    const server = await loopbackServer()
    await (await guardedFetch({ resolve, allowPrivate: true })(server.url)).text()
    await expect(fetch(server.url)).rejects.toBeInstanceOf(AddressRefused)
    expect(server.heard).toHaveLength(1)
  })

  test('judges every redirect', async () => {
    const inner = await loopbackServer()
    const outer = await loopbackServer(redirectTo(inner.url))
    const local = await loopbackServer(redirectTo('data:text/plain,hello'))
    allow(`${outer.host},${local.host}`)
    await expect(fetch(outer.url)).rejects.toBeInstanceOf(AddressRefused)
    await expect(fetch(local.url)).rejects.toThrow('Only http and https')
    expect(inner.connections()).toBe(0)
  })

  test.each([
    [302, 'GET', ''],
    [303, 'GET', ''],
    [307, 'POST', 'text'],
  ])('follows a %i as %s, and leaves secrets at their origin', async (status, method, body) => {
    allow('127.0.0.1')
    const second = await loopbackServer()
    const first = await loopbackServer(redirectTo(second.url, status))
    const headers = { authorization: 'secret', 'x-api-key': 'secret' }
    const response = await fetch(first.url, { method: 'POST', body: 'text', headers })
    expect(await response.json()).toMatchObject({ method, body })
    expect(JSON.stringify(second.heard)).not.toContain('secret')
  })

  test('gives up on a loop of redirects', async () => {
    allow('127.0.0.1')
    const server = await loopbackServer(redirectTo('/again'))
    await expect(fetch(server.url)).rejects.toThrow('redirected more than 5 times')
    expect((await fetch(server.url, { redirect: 'manual' })).status).toBe(302)
  })

  test('streams, and caps an answer by its decompressed size', async () => {
    allow('127.0.0.1')
    const endless = await loopbackServer((_, response) => response.write('first'))
    const reader = (await fetch(endless.url)).body!.getReader()
    expect(Buffer.from((await reader.read()).value!).toString()).toBe('first')
    await reader.cancel()

    const zipped = await loopbackServer((_, response) =>
      response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(Buffer.alloc(100_000))),
    )
    const response = await guardedFetch({ resolve, maxBytes: 2048 })(zipped.url)
    await expect(response.text()).rejects.toThrow('over the limit of 2 KiB')
  })
})
