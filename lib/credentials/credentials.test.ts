import { describe, expect, test, vi } from 'vitest'
import { admit } from '@/lib/calls/admit'
import { callTool } from '@/lib/calls/call-tool'
import { db, sql } from '@/lib/db/db'
import { loopbackServer, redirectTo } from '@/lib/testing/loopback-server'
import { eventsOf, makePerson, makeTenant } from '@/lib/testing/make'
import { runSource } from '@/lib/testing/run-source'
import { withServer } from '@/lib/testing/test-server'
import { ANYTHING } from '@/lib/testing/tool-arguments'
import { concealer } from './concealer'
import { deleteCredential } from './delete-credential'
import { findCredentials } from './find-credentials'
import { setCredential } from './set-credential'

withServer({ env: { COUNTERSIGN_PRIVATE_HOSTS: '127.0.0.1' } })

const CORE = 'Planted7Secret'
const SECRET = `${CORE}/a+b&c==`

async function withCredential(origin: string, redirectedTo = origin) {
  const made = await makeTenant()
  const admin = await makePerson('admin', made.tenant)
  const set = (more = {}) =>
    setCredential(admin, made.tenant, { name: 'crm', origin, value: `Bearer ${SECRET}\r\n`, ...more })
  const fetchWith = (url: string, credentials = ['crm'], tenant = made.tenant) =>
    runSource(`async ({ url }, ctx) => (await ctx.fetch(url, { headers: { range: 'bytes=0-3' } })).text()`, {
      tenant,
      args: { url },
      definition: { credentials },
      allowed: { collections: [], hosts: [url, redirectedTo].map((each) => new URL(each).host) },
    })
  return { ...made, admin, set, fetchWith, added: await set() }
}

describe('a host credential', () => {
  test('goes to its own origin only, for tools that name it', async () => {
    const other = await loopbackServer()
    const own = await loopbackServer(redirectTo(other.url, 307))
    const { fetchWith } = await withCredential(own.url, other.url)
    await fetchWith(own.url)
    await fetchWith(own.url, [])
    expect(own.heard.map(({ headers }) => headers.authorization)).toEqual([`Bearer ${SECRET}`, undefined])
    expect(own.heard[0]!.headers.range).toBeUndefined()
    expect(other.heard.map(({ headers }) => headers.authorization)).toEqual([undefined, undefined])
  })

  test('is not carried to another origin in the address of a redirect', async () => {
    const other = await loopbackServer()
    const own = await loopbackServer(redirectTo(`${other.url}/?key=${encodeURIComponent(SECRET)}`))
    const { fetchWith } = await withCredential(own.url, other.url)
    expect((await fetchWith(own.url)).text).toContain('not followed')
    expect(other.heard).toEqual([])
  })

  test('is not sent once deleted, for another tenant, or from a row that was pointed elsewhere', async () => {
    const [own, other] = [await loopbackServer(), await loopbackServer()]
    const { tenant, admin, fetchWith } = await withCredential(own.url)
    expect((await fetchWith(own.url, ['crm'], (await makeTenant()).tenant)).text).toContain('“crm” is not set')
    await db().credential.updateMany({ where: { tenant }, data: { origin: other.url } })
    await expect(fetchWith(other.url)).rejects.toThrow()
    await deleteCredential(admin, tenant, 'crm')
    expect((await fetchWith(own.url)).text).toContain('“crm” is not set')
    expect([...own.heard, ...other.heard]).toEqual([])
    expect((await eventsOf(tenant)).at(-1)).toMatchObject({ type: 'credential.deleted', name: 'crm' })
  })

  test('appears nowhere, though the server echoes it', async () => {
    const output = vi.spyOn(process.stderr, 'write')
    const server = await loopbackServer(({ path, headers: { authorization = '' } }, response) => {
      if (path === '/') response.writeHead(302, { location: `/next?key=${encodeURIComponent(authorization)}` })
      else response.writeHead(200, { 'x-echo': authorization })
      response.end(JSON.stringify({ authorization }))
    })
    const { tenant, secret, admin, publish, added, set } = await withCredential(server.url)
    await publish({
      name: 'echo',
      annotations: ANYTHING,
      credentials: ['crm'],
      collections: ['notes'],
      hosts: [server.host],
      handlerFunction: `async (_, ctx) => {
        const response = await ctx.fetch('${server.url}/')
        return ctx.data.insert('notes', { url: response.url, header: response.headers.get('x-echo'), ...await response.json() }) }`,
    })
    const result = await callTool(await admit(secret, tenant), { name: 'echo' })
    expect(server.heard[1]!.headers.authorization).toContain(SECRET)
    expect(JSON.stringify(result).match(/\[credential]/g)).toHaveLength(3)

    const refusals = await Promise.all(
      [{}, { value: `${SECRET}\né` }, { origin: 7 }].map((more) =>
        set(more).catch((error) => [error.message, error.faults]),
      ),
    )
    const tables = await sql<{ name: string }>(`SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'`)
    const rows = await Promise.all(tables.map(({ name }) => sql(`SELECT t::text FROM "${name}" t`)))
    const everything = [result, added, refusals, await findCredentials(admin, tenant), rows, output.mock.calls]
    expect(JSON.stringify(everything)).not.toContain(CORE)
  })

  test('is replaced only when that is asked for, and refused when it would be unsafe', async () => {
    const server = await loopbackServer()
    const { set, fetchWith, reviewer, tenant } = await withCredential(server.url)
    await expect(set()).rejects.toMatchObject({ code: 'name_taken' })
    await set({ replace: true, header: 'X-Api-Key', value: 'another-secret' })
    await fetchWith(server.url)
    expect(server.heard[0]!.headers).toMatchObject({ 'x-api-key': 'another-secret' })

    await expect(set({ origin: 'http://10.0.0.1' })).rejects.toThrow('Use https')
    await expect(set({ origin: 'https://api.example.com/v1' })).rejects.toThrow('Leave out the path')
    await expect(set({ header: 'X-HTTP-Method-Override' })).rejects.toThrow('cannot carry')
    await expect(set({ value: 'Bearer short' })).rejects.toThrow('8 characters')
    await expect(setCredential(reviewer, tenant, {})).rejects.toMatchObject({ code: 'forbidden' })
  })
})

describe('concealer', () => {
  const conceal = concealer([`Bearer ${SECRET}`, `Basic ${btoa('librarian:open-sesame')}`])

  test.each([
    SECRET,
    SECRET.toLowerCase(),
    encodeURIComponent(encodeURIComponent(SECRET)),
    SECRET.replace('/', '\\/').replace('+', '\\u002B'),
    SECRET.replace('&', '&amp;').replace('/', '&#x2F;'),
    Buffer.from(SECRET).toString('hex'),
    'open-sesame',
  ])('blanks %s', (echo) => expect(conceal(`<${echo}>`)).toBe('<[credential]>'))

  test.each(['', 'a', 'ab'])('blanks it in base64, after “%s”', (before) => {
    expect(conceal(btoa(`${before}${SECRET}!`))).toMatch(/^.{0,3}\[credential].{0,5}$/)
  })

  test('blanks a long token, and leaves other text alone', () => {
    const token = Buffer.from(crypto.getRandomValues(new Uint8Array(3000))).toString('base64')
    expect(concealer([`Bearer ${token}`])(token)).toBe('[credential]')
    expect(concealer(['sessionid=first-secret; csrf="second-secret"'])('sessionid: second-secret')).toBe(
      'sessionid: [credential]',
    )
    expect(conceal('A Bearer of news for the librarian')).toBe('A Bearer of news for the librarian')
  })
})
