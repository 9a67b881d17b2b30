import { randomUUID } from 'node:crypto'
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest'
import { type Claims, startIdentityProvider } from '@/e2e/support/identity-provider'
import { createPerson, invite } from '@/e2e/support/people'
import { restClient, signIn } from '@/e2e/support/rest'
import { INSTANCE_CHAIN } from '@/lib/audit/chain'
import { db } from '@/lib/db/db'
import { eventsOf } from '@/lib/testing/make'
import { freePort } from '@/lib/testing/scratch'
import { cookiesOf, databaseText, newEmail, statusOf, whileAuditFails, withAdmin } from '@/lib/testing/with-admin'
import { authenticateBearer } from '../authenticate'
import { readSsoSettings } from './sso-settings'

const port = await freePort()
const provider = await startIdentityProvider(`http://127.0.0.1:${port}`)
const COUNTERSIGN_OIDC_ROLES = 'cn=sec,dc=corp=reviewer; devs=member@acme; leads=admin@acme; devs=member@unborn'
const world = withAdmin({ port, env: { ...provider.env, COUNTERSIGN_OIDC_ROLES } })
afterAll(provider.close)

const someone = (more: Partial<Claims> = {}) => ({
  sub: randomUUID(),
  email: newEmail(),
  email_verified: true,
  groups: ['devs'],
  ...more,
})

/** Follows redirects as a browser would, up to the first page of the dashboard. */
async function singleSignOn(claims: Claims, { next = '/tools', tamper = (url: URL) => url } = {}) {
  provider.signsIn(claims)
  const jar = new Map<string, string>()
  const cookie = () => [...jar.values()].join('; ')
  let url = new URL(`${world.url}/api/auth/sign-in/sso?${new URLSearchParams({ next })}`)
  while (url.origin !== world.url || url.pathname.startsWith('/api/')) {
    const response = await fetch(tamper(url), { redirect: 'manual', headers: { cookie: cookie() } })
    for (const pair of cookiesOf(response).split('; ')) jar.set(pair.split('=')[0]!, pair)
    if (!response.headers.has('location')) break
    url = new URL(response.headers.get('location')!, url)
  }
  const rest = restClient(world.url, { cookie: cookie() })
  const account = await rest('GET', '/api/v1/account').catch(() => null)
  return { rest, account, landed: url.pathname + url.search, error: url.searchParams.get('error') }
}

test('groups give roles, the highest for each tenant, and the sign-in is audited', async () => {
  const claims = someone({ groups: ['devs', 'leads', 'cn=sec,dc=corp', 'other'] })
  const { account, landed } = await singleSignOn(claims)
  expect(landed).toBe('/tools')
  expect(account).toMatchObject({ email: claims.email, sso: true, password: false })
  expect(account.memberships).toEqual([
    { tenant: '*', role: 'reviewer' },
    { tenant: 'acme', role: 'admin' },
  ])
  expect((await eventsOf(INSTANCE_CHAIN)).at(-1)).toMatchObject({ method: 'sso', actor: { id: account.id } })
  const stored = await db().account.findFirst({ where: { userId: account.id } })
  expect(stored).toMatchObject({ accessToken: null, idToken: null, refreshToken: null })
  const byHand = world.admin.raw('PUT', `/api/v1/tenants/acme/members/${account.id}`, { role: 'member' })
  expect(await statusOf(byHand)).toBe(409)
})

test('leaving the groups takes the roles and their tokens at the next sign-in', async () => {
  const claims = someone({ groups: 'devs' })
  const { rest } = await singleSignOn(claims)
  const { token } = await rest('POST', '/api/v1/tenants/acme/tokens', { name: 'agent' })
  expect(await singleSignOn({ ...claims, groups: [] })).toMatchObject({ account: null, error: 'no_role' })
  expect(await authenticateBearer(token)).toBeNull()
})

test('someone in no mapped group gets no account, unless invited', async () => {
  const claims = someone({ groups: ['other'] })
  expect(await singleSignOn(claims)).toMatchObject({ account: null, error: 'no_role' })
  expect(await databaseText()).not.toContain(claims.email)

  const { code } = await invite(world.admin, claims.email, 'auditor', 'globex')
  const { rest, account } = await singleSignOn(claims, { next: `/invitation?code=${code}` })
  expect(account.memberships).toEqual([])
  await rest('POST', '/api/auth/accept-invitation', { code })
  expect((await singleSignOn(claims)).account.memberships).toEqual([{ tenant: 'globex', role: 'auditor' }])
})

describe('an existing account', () => {
  test.each([false, undefined])('is not entered when email_verified is %s', async (email_verified) => {
    const { email } = await world.person('reviewer', 'globex')
    const attempt = await singleSignOn(someone({ email, email_verified }))
    expect(attempt).toMatchObject({ account: null, error: 'email_unverified' })
  })

  test.each([
    ['reviewer', false],
    ['admin', true],
  ] as const)('of an appointed %s is tied to one verified identity; password kept: %s', async (role, password) => {
    const person = await world.person(role)
    const { account } = await singleSignOn(someone({ email: person.email.toUpperCase() }))
    expect(account).toMatchObject({ id: person.id, password, sso: true })
    expect(await singleSignOn(someone({ email: person.email }))).toMatchObject({ account: null, error: 'email_taken' })
  })

  test("that a tenant's admin opened under the address is taken from them", async () => {
    const local = await world.person('admin', 'globex')
    const squatted = await createPerson(world.url, local.rest, 'member', 'globex')
    const { token } = await squatted.rest('POST', '/api/v1/tenants/globex/tokens', { name: 'agent' })
    const { account } = await singleSignOn(someone({ email: squatted.email, groups: ['cn=sec,dc=corp'] }))
    expect(account).toMatchObject({ id: squatted.id, password: false })
    expect(await statusOf(squatted.rest.raw('GET', '/api/v1/account'))).toBe(401)
    await expect(signIn(world.url, squatted)).rejects.toThrow('401')
    expect(await authenticateBearer(token)).toBeNull()
  })
})

test('a removed person stays out, whatever their groups', async () => {
  const claims = someone()
  const { account } = await singleSignOn(claims)
  await world.admin('DELETE', `/api/v1/people/${account.id}`)
  expect(await singleSignOn(claims)).toMatchObject({ account: null, error: 'removed' })
})

test.each(['state', 'code', 'iss'])('a callback with another %s signs nobody in', async (parameter) => {
  const tamper = (url: URL) => {
    if (url.pathname.endsWith('/callback/sso')) url.searchParams.set(parameter, 'altered')
    return url
  }
  expect(await singleSignOn(someone(), { tamper })).toMatchObject({ account: null, error: expect.any(String) })
})

test('with no record there is no session', async () => {
  const claims = someone()
  await singleSignOn(claims)
  await whileAuditFails(async () => expect((await singleSignOn(claims)).account).toBeNull())
})

describe('the settings', () => {
  afterEach(() => vi.unstubAllEnvs())

  test.each([
    ['COUNTERSIGN_OIDC_ISSUER', 'http://login.example.com', 'Use https'],
    ['COUNTERSIGN_OIDC_CLIENT_SECRET', '', 'all three'],
    ['COUNTERSIGN_OIDC_ROLES', 'sec=owner', '“sec=owner” is not'],
    ['COUNTERSIGN_OIDC_ROLES', 'sec=admin,devs=member', 'Part rules with'],
  ])('refuse %s=%s', (name, value, message) => {
    vi.stubEnv(name, value)
    expect(readSsoSettings).toThrow(message)
  })
})
