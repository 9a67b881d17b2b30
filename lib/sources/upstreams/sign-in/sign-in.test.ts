import { expect, test } from 'vitest'
import { sql } from '@/lib/db/db'
import { makePerson } from '@/lib/testing/make'
import { withServer } from '@/lib/testing/test-server'
import type { KINDS } from '../fixtures/loopback-upstream'
import { makeGateway, makeUpstream } from '../fixtures/make-gateway'
import { requireOAuth } from '../fixtures/require-oauth'
import { loadUpstreamUnchecked } from '../upstream'
import { finishSignIn } from './finish-sign-in'
import { advanceGrant } from './grant'
import { startSignIn } from './start-sign-in'

withServer()

/** What the browser would bring back. */
async function consent({ authorizationUrl }: { authorizationUrl?: string }) {
  const response = await fetch(authorizationUrl!, { redirect: 'manual' })
  return Object.fromEntries(new URL(response.headers.get('location')!).searchParams)
}

async function makeProtected(kind?: (typeof KINDS)[number]) {
  const [gateway, upstream] = [await makeGateway(), await makeUpstream(kind)]
  const begin = (oauth = {}) => gateway.attach({ url: upstream.url, oauth, headers: { 'X-Team': 'blue' } })
  return { ...gateway, upstream, begin, issuer: requireOAuth(upstream) }
}

async function makeSignedIn(kind?: (typeof KINDS)[number]) {
  const made = await makeProtected(kind)
  await finishSignIn(made.admin, await consent(await made.begin()))
  await made.approveAll()
  return made
}

test.each(['modern', 'session', 'sse'] as const)(
  'over %s, an expired token is refreshed once for many calls',
  async (kind) => {
    const { call, issuer, upstream, events, source } = await makeSignedIn(kind)
    for (const round of [1, 2]) {
      issuer.accessTokens.clear()
      const results = await Promise.all(Array.from({ length: 5 }, () => call('up__echo')))
      expect(results.map(({ text }) => text)).toEqual(Array(5).fill('{}'))
      expect([issuer.refreshes, upstream.calls.length]).toEqual([round, 5 * round])
    }
    const stored = JSON.stringify([await events(), await source(), await sql('SELECT * FROM "Upstream"')])
    expect(issuer.issued.filter((token) => stored.includes(token))).toEqual([])
    expect(upstream.requests.filter(({ url, headers }) => url === '/token' && headers['x-team'])).toEqual([])
  },
)

test('an authorization server that is down for a while does not end the sign-in', async () => {
  const { call, issuer, sync } = await makeSignedIn()
  issuer.accessTokens.clear()
  issuer.down = true
  expect((await call('up__echo')).text).toContain('while refreshing its access token')
  issuer.down = false
  await sync()
  expect((await call('up__echo')).text).toBe('{}')
})

test('a revoked grant asks for a new sign-in, after which approvals stand', async () => {
  const { call, issuer, source, admin, tenant } = await makeSignedIn()
  issuer.accessTokens.clear()
  issuer.refreshTokens.clear()
  expect((await call('up__echo')).text).toContain('needs an admin to sign in')
  expect((await source()).health).toBe('signed-out')
  await finishSignIn(admin, await consent(await startSignIn(admin, tenant, 'up')))
  expect([(await call('up__echo')).text, (await source()).health]).toEqual(['{}', 'ok'])
})

test('a sign-in is finished once, by the person who began it', async () => {
  const { begin, admin, agent, reviewer, tools } = await makeProtected()
  const query = await consent(await begin())
  await expect(finishSignIn(agent, query)).rejects.toMatchObject({ status: 403 })
  await expect(finishSignIn(reviewer, query)).rejects.toMatchObject({ status: 403 })
  await expect(finishSignIn((await makeGateway()).reviewer, query)).rejects.toMatchObject({ status: 404 })
  await expect(finishSignIn(await makePerson('admin'), query)).rejects.toThrow('someone else’s')
  await expect(finishSignIn(admin, { ...query, state: `${query.state}0` })).rejects.toThrow('expired')
  await finishSignIn(admin, query)
  expect(await tools()).toMatchObject([{ name: 'echo', status: 'quarantined' }])
  await expect(finishSignIn(admin, query)).rejects.toThrow('was used')
})

test.each([
  [{ code: undefined, error: 'access_denied' }, 'declined'],
  [{ code: 'wrong' }, 'invalid_grant'],
  [{ iss: 'https://other.example' }, 'while finishing the sign-in'],
])('coming back with %j shows in the health', async (difference, failure) => {
  const { begin, admin, source, issuer } = await makeProtected()
  await finishSignIn(admin, { ...(await consent(await begin())), ...difference })
  expect(await source()).toMatchObject({
    health: 'signed-out',
    upstream: { failure: expect.stringContaining(failure) },
  })
  expect(issuer.issued).toEqual([])
})

test('without registration, a client id of one’s own is used', async () => {
  const { begin, issuer } = await makeProtected()
  issuer.metadata.registration_endpoint = undefined
  await expect(begin()).rejects.toThrow('client id of your own')
  const { authorizationUrl } = await begin({ clientId: 'ours', clientSecret: 'hush', scope: 'tools' })
  expect(Object.fromEntries(new URL(authorizationUrl!).searchParams)).toMatchObject({
    client_id: 'ours',
    scope: 'tools',
  })
})

test('a sign-in page must be a web address', async () => {
  const { begin, issuer } = await makeProtected()
  issuer.metadata.authorization_endpoint = 'vscode://authorize'
  await expect(begin()).rejects.toThrow('not a web address')
})

test('an upstream that was not attached as private cannot send the sign-in to a private address', async () => {
  const { begin, upstream, tenant } = await makeProtected()
  await begin()
  upstream.requests.length = 0
  await advanceGrant({ ...(await loadUpstreamUnchecked({ tenant, name: 'up' })), private: false }, {}).catch(() => {})
  expect(upstream.requests).toEqual([])
})
