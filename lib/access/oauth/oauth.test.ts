import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { afterAll, describe, expect, test, vi } from 'vitest'
import { type Rest, withToken } from '@/e2e/support/rest'
import { admit } from '@/lib/calls/admit'
import { db } from '@/lib/db/db'
import { eventsOf } from '@/lib/testing/make'
import { databaseText, statusOf, whileAuditFails, withAdmin } from '@/lib/testing/with-admin'

// A metadata document must have a public https address. Here that name leads, through the real guard, to our own server.
vi.mock('@/lib/network/guarded-fetch', async (original) => {
  const real = await original<typeof import('@/lib/network/guarded-fetch')>()
  const guardedFetch: typeof real.guardedFetch = (options) => (url, init) =>
    real.guardedFetch(options)(String(url).replace('https://client.example.com', 'http://127.0.0.1'), init)
  return { ...real, guardedFetch }
})

const REDIRECT = 'http://127.0.0.1/callback'
const VERIFIER = 'v'.repeat(64)

async function publishClient() {
  const published = { id: '', port: 0, reads: 0 }
  const server = createServer((_, response) => {
    published.reads++
    const document = { client_id: published.id, client_name: 'Published', redirect_uris: [REDIRECT] }
    response.setHeader('content-type', 'application/json').end(JSON.stringify(document))
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  afterAll(() => void server.close())
  const { port } = server.address() as AddressInfo
  return Object.assign(published, { port, id: `https://client.example.com:${port}/client.json` })
}

const [allowed, barred] = [await publishClient(), await publishClient()]
const world = withAdmin({ env: { COUNTERSIGN_PRIVATE_HOSTS: `127.0.0.1:${allowed.port}` } })

async function register(more = {}): Promise<string> {
  const metadata = { client_name: 'Editor', redirect_uris: [REDIRECT], token_endpoint_auth_method: 'none', ...more }
  return (await world.stranger('POST', '/api/auth/oauth2/register', metadata)).client_id
}

/** Where the authorization endpoint sends the browser. */
async function ask(client_id: string, by: Rest, more = {}) {
  const query = new URLSearchParams({
    client_id,
    response_type: 'code',
    redirect_uri: REDIRECT,
    resource: `${world.url}/mcp/acme`,
    code_challenge: createHash('sha256').update(VERIFIER).digest('base64url'),
    code_challenge_method: 'S256',
    ...more,
  })
  const address = `${world.url}/api/auth/oauth2/authorize?${query}`
  const response = await fetch(address, { headers: by.credentials, redirect: 'manual' })
  return new URL(response.headers.get('location')!, world.url)
}

async function answer(page: URL, by: Rest, grant: object | null = {}) {
  return new URL((await by('POST', '/api/auth/consent', { request: page.search.slice(1), grant })).url).searchParams
}

async function post(endpoint: string, form: Record<string, string>) {
  const response = await fetch(`${world.url}/api/auth/oauth2/${endpoint}`, {
    method: 'POST',
    body: new URLSearchParams(form),
  })
  return response.json().catch(() => response.status)
}

const redeem = (client_id: string, code: string, more = {}) =>
  post('token', {
    grant_type: 'authorization_code',
    client_id,
    code,
    code_verifier: VERIFIER,
    redirect_uri: REDIRECT,
    ...more,
  })

async function connect({ by = world.admin, grant = {}, client = '' } = {}) {
  const client_id = client || (await register())
  const code = (await answer(await ask(client_id, by), by, grant)).get('code')!
  const tokens = await redeem(client_id, code)
  const { actor } = await admit(tokens.access_token, 'acme')
  const refresh = (refresh_token = tokens.refresh_token) =>
    post('token', { grant_type: 'refresh_token', client_id, refresh_token })
  return { ...tokens, client_id, code, actor, refresh, path: `/api/v1/tenants/acme/tokens/${actor.id}` }
}

const admitted = (token: string, tenant = 'acme') => admit(token, tenant).then(Boolean, () => false)

test('the metadata leads from a 401 to the endpoints, on either spelling of the host', async () => {
  for (const origin of [world.url, world.url.replace('127.0.0.1', 'localhost')]) {
    const challenge = (await fetch(`${origin}/mcp/acme`, { method: 'POST' })).headers.get('www-authenticate')!
    const resource = await (await fetch(challenge.match(/resource_metadata="(.+?)"/)![1]!)).json()
    expect(resource).toMatchObject({ resource: `${origin}/mcp/acme`, authorization_servers: [`${world.url}/api/auth`] })
  }
  const metadata = await world.stranger('GET', '/.well-known/oauth-authorization-server/api/auth')
  expect(metadata).toMatchObject({
    issuer: `${world.url}/api/auth`,
    code_challenge_methods_supported: ['S256'],
    client_id_metadata_document_supported: true,
  })
  expect(metadata).not.toHaveProperty('introspection_endpoint')
})

test('a grant is a token with `read` alone, for one tenant’s MCP endpoint', async () => {
  const { access_token, refresh_token, code, actor, client_id } = await connect({
    grant: { caps: { maxRadius: 'low' } },
  })
  expect(actor).toMatchObject({ name: 'Editor', scopes: ['read'], caps: { maxRadius: 'low' } })
  expect(actor.expiresAt.getTime()).toBeLessThanOrEqual(Date.now() + 3_600_000)
  expect(await admitted(access_token, 'globex')).toBe(false)
  expect(await admitted(refresh_token)).toBe(false)
  expect(await statusOf(withToken(world.url, access_token).raw('GET', '/api/v1/tenants'))).toBe(401)
  expect((await world.admin('GET', '/api/v1/tenants/acme/tokens')).items[0]).toMatchObject({ clientId: client_id })
  expect((await eventsOf('acme')).at(-1)).toMatchObject({ type: 'token.granted', redirectsTo: '127.0.0.1' })
  const copy = await databaseText()
  for (const secret of [access_token, refresh_token, code]) expect(copy).not.toContain(secret.slice(4))
})

test('a grant outlives the sign-in, refreshes, and can be suspended and resumed', async () => {
  const { rest } = await world.person('member', 'acme')
  const { access_token, refresh, path } = await connect({ by: rest })
  await rest('POST', '/api/auth/sign-out')
  expect(await admitted(access_token)).toBe(true)

  await world.admin('POST', `${path}/suspend`)
  const renewed = await refresh()
  expect([await admitted(access_token), await admitted(renewed.access_token)]).toEqual([false, false])
  await world.admin('POST', `${path}/resume`)
  expect(await admitted(renewed.access_token)).toBe(true)
})

describe('the very next request is refused, and so is a refresh, once', () => {
  type Grant = Awaited<ReturnType<typeof connect>>
  test.each<[string, (grant: Grant) => Promise<unknown>]>([
    ['it is revoked', ({ path }) => world.admin('POST', `${path}/revoke`)],
    ['its owner is removed', ({ actor }) => world.admin('DELETE', `/api/v1/people/${actor.owner.id}`)],
    ['the client gives it up', ({ refresh_token }) => post('revoke', { token: refresh_token })],
    ['its code is used again', ({ client_id, code }) => redeem(client_id, code)],
    [
      'an old refresh token is used again',
      async ({ refresh }) => {
        await refresh()
        await db().oauthRefreshToken.updateMany({ data: { rotationReplayExpiresAt: new Date(0) } })
        await refresh()
      },
    ],
  ])('%s', async (_, end) => {
    const grant = await connect({ by: (await world.person('member', 'acme')).rest })
    await end(grant)
    expect(await admitted(grant.access_token)).toBe(false)
    expect(await grant.refresh()).toMatchObject({ error: 'invalid_grant' })
    expect(await eventsOf('acme')).toContainEqual(
      expect.objectContaining({ type: 'token.revoked', tokenId: grant.actor.id }),
    )
  })
})

test('an expired grant cannot be refreshed', async () => {
  const { actor, refresh } = await connect()
  await db().token.update({ where: { id: actor.id }, data: { expiresAt: new Date() } })
  expect(await refresh()).toMatchObject({ error: 'invalid_grant' })
})

test('a code needs its verifier, its client and its audience', async () => {
  const client = await register()
  const code = (await answer(await ask(client, world.admin), world.admin)).get('code')!
  expect(await redeem(client, code, { code_verifier: 'w'.repeat(64) })).toMatchObject({ error: 'invalid_grant' })
  expect(await redeem(await register(), code)).toMatchObject({ error: 'invalid_grant' })
  expect(await redeem(client, code, { resource: `${world.url}/mcp/globex` })).toMatchObject({ error: 'invalid_target' })
})

test('a request that must not be granted never reaches the consent page', async () => {
  const client = await register()
  const [outsider, auditor] = [await world.person('admin', 'globex'), await world.person('auditor', 'acme')]
  const errorOf = async (by: Rest, more = {}) => (await ask(client, by, more)).searchParams.get('error')
  expect((await ask(client, world.stranger)).pathname).toBe('/sign-in')
  expect(await errorOf(outsider.rest)).toBe('invalid_target')
  expect(await errorOf(auditor.rest)).toBe('invalid_target')
  expect(await errorOf(world.admin, { resource: `${world.url}/mcp/unborn` })).toBe('invalid_target')
  expect(await errorOf(world.admin, { resource: 'https://example.com/mcp/acme' })).toBe('missing_resource')
  expect(await errorOf(world.admin, { redirect_uri: 'https://example.com/callback' })).toBe('invalid_redirect')
  expect(await errorOf(world.admin, { code_challenge_method: 'plain' })).toBe('invalid_request')
  await expect(answer(await ask(client, world.admin), outsider.rest)).rejects.toThrow('404')
})

test('consent is asked each time, for what was requested, and only counts on record', async () => {
  const { client_id } = await connect()
  const page = await ask(client_id, world.admin, { scope: 'read', prompt: 'none' })
  expect(page.pathname).toBe('/consent')
  await expect(answer(page, world.admin, { scopes: ['write'] })).rejects.toThrow('422')
  await expect(answer(new URL(page.href.replace('acme', 'globex')), world.admin)).rejects.toThrow('422')
  await whileAuditFails(() => expect(answer(page, world.admin)).rejects.toThrow('500'))
  expect((await answer(page, world.admin, null)).get('error')).toBe('access_denied')
})

test('clients register as editors really do', async () => {
  for (const more of [
    { redirect_uris: ['cursor://anysphere.cursor-mcp/oauth/callback'] },
    { redirect_uris: ['https://vscode.dev/redirect', 'http://127.0.0.1:33418/'], client_uri: 'https://example.com' },
    { grant_types: ['authorization_code', 'refresh_token', 'urn:ietf:params:oauth:grant-type:device_code'] },
    { token_endpoint_auth_method: 'client_secret_post', scope: 'read write' },
  ])
    expect(await register(more)).toEqual(expect.any(String))
  await expect(register({ redirect_uris: ['javascript:alert(1)'] })).rejects.toThrow('400')
  await expect(register({ client_name: 'a\0b' })).rejects.toThrow('400')
  await expect(register({ client_name: 'x'.repeat(20_000) })).rejects.toThrow('413')
})

test('a metadata document identifies a client, unless the guard bars its address', async () => {
  expect((await connect({ client: allowed.id })).actor.name).toBe('Published')
  expect((await ask(barred.id, world.admin)).searchParams.get('error')).toBe('invalid_client')
  expect([allowed.reads, barred.reads]).toEqual([1, 0])
})
