import { request } from 'node:http'
import { describe, expect, test, vi } from 'vitest'
import { restClient, signIn } from '@/e2e/support/rest'
import { ADMIN } from '@/e2e/support/running-server'
import { INSTANCE_CHAIN } from '@/lib/audit/chain'
import { db } from '@/lib/db/db'
import { config } from '@/lib/runtime/config'
import { eventsOf } from '@/lib/testing/make'
import { totp } from '@/lib/testing/totp'
import { cookiesOf, databaseText, newEmail, statusOf, whileAuditFails, withAdmin } from '@/lib/testing/with-admin'
import { adminLink } from '../people/admin-link'
import { claimAdmin } from '../people/claim-admin'
import { auth } from './auth'
import { localPath } from './local-path'

const world = withAdmin()

const attempt = (email: string, password: string, headers = {}) =>
  restClient(world.url, headers).raw('POST', '/api/auth/sign-in/email', { email, password })
const accountStatus = (cookie: string) => statusOf(restClient(world.url, { cookie }).raw('GET', '/api/v1/account'))
const eventsBy = async (id: string) => (await eventsOf(INSTANCE_CHAIN)).filter(({ actor }) => actor.id === id)

test('a write with the cookie needs one of our own origins', async () => {
  const { url, port } = config()
  const create = (origin: string, slug: string) =>
    statusOf(
      restClient(url, { ...world.admin.credentials, origin }).raw('POST', '/api/v1/tenants', { slug, name: slug }),
    )
  expect(await create(url, 'one')).toBe(201)
  expect(await create(`http://localhost:${port}`, 'two')).toBe(201)
  for (const origin of ['', 'null', 'https://example.com', `http://localhost:${port + 1}`])
    expect(await create(origin, 'three')).toBe(403)
})

test("a script signs in without an Origin, and another site's page cannot", async () => {
  const status = await new Promise((resolve) =>
    request(`${world.url}/api/auth/sign-in/email`, { method: 'POST' }, (reply) =>
      resolve(reply.resume().statusCode),
    ).end(JSON.stringify({ ...ADMIN, email: ' Admin@Example.com ' })),
  )
  expect(status).toBe(200)
  expect(await statusOf(attempt(ADMIN.email, ADMIN.password, { origin: 'https://example.com' }))).toBe(403)
})

test.each(['sign-up/email', 'update-user', 'link-social', 'two-factor/get-totp-uri', 'oauth2/create-client'])(
  'better-auth’s %s is not offered',
  async (path) => expect(await statusOf(world.admin.raw('POST', `/api/auth/${path}`, {}))).toBe(404),
)

test('a session is audited, is of no use from the database, and ends at sign-out', async () => {
  const { id, rest, password } = await world.person('member', 'acme')
  const { token } = await db().session.findFirstOrThrow({ where: { userId: id } })
  expect(await accountStatus(`countersign.session_token=${token}`)).toBe(401)
  expect(await databaseText()).not.toContain(password)

  await rest('POST', '/api/auth/sign-out')
  expect(await accountStatus(rest.credentials.cookie!)).toBe(401)
  expect((await eventsBy(id)).slice(-2)).toMatchObject([
    { type: 'person.signed-in', method: 'password' },
    { type: 'person.signed-out' },
  ])
})

test('with no record there is no session and no new password', async () => {
  const { id, email, password, rest } = await world.person('member', 'acme')
  await whileAuditFails(async () => {
    const refused = await attempt(email, password)
    expect([refused.status, cookiesOf(refused)]).toEqual([500, ''])
    const change = { currentPassword: password, newPassword: 'never takes effect' }
    expect(await statusOf(rest.raw('POST', '/api/auth/change-password', change))).toBe(500)
  })
  expect(await db().session.count({ where: { userId: id } })).toBe(1)
  expect(await statusOf(attempt(email, password))).toBe(200)
})

test('a new password needs the old one, and ends the other sessions', async () => {
  const { email, password, rest } = await world.person('member', 'acme')
  const elsewhere = await signIn(world.url, { email, password })
  const change = (currentPassword: string) =>
    rest.raw('POST', '/api/auth/change-password', { currentPassword, newPassword: 'another password' })
  expect(await statusOf(change('a wrong guess'))).toBe(403)
  expect(await accountStatus(cookiesOf(await change(password)))).toBe(200)
  expect(await accountStatus(elsewhere.credentials.cookie!)).toBe(401)
  expect(await statusOf(attempt(email, password))).toBe(401)
  expect(await statusOf(attempt(email, 'another password'))).toBe(200)
})

test('a sign-in that a reset overtakes gets no session', async () => {
  const { id, email, password } = await world.person('member', 'acme')
  const { password: hashing } = await auth().$context
  const { verify } = hashing
  vi.spyOn(hashing, 'verify').mockImplementationOnce(async (input) => {
    await claimAdmin({ code: new URL(adminLink(email)).searchParams.get('code'), password: 'set by its real owner' })
    return verify(input)
  })
  expect(await statusOf(attempt(email, password))).toBe(401)
  expect(await db().session.count({ where: { userId: id } })).toBe(0)
})

describe('throttling', () => {
  const guesses = (email: string, count: number) =>
    Promise.all(
      Array.from({ length: count }, (_, n) => statusOf(attempt(email, 'wrong', { 'x-forwarded-for': `192.0.2.${n}` }))),
    )

  test('ten wrong passwords hold the account, but not a browser that it knows', async () => {
    const { id, email, password, rest } = await world.person('member', 'acme')
    expect((await guesses(email, 12)).sort()).toEqual([...Array(10).fill(401), 429, 429])
    expect(await statusOf(attempt(email, password))).toBe(429)
    expect(await statusOf(attempt(email, password, world.admin.credentials))).toBe(429)
    expect(await statusOf(attempt(email, password, rest.credentials))).toBe(200)

    const failures = (await eventsOf(INSTANCE_CHAIN)).filter(
      (e) => e.type === 'person.sign-in-failed' && e.personId === id,
    )
    expect(failures).toHaveLength(10)
    await db().signInThrottle.updateMany({ data: { resetsAt: new Date() } })
    expect(await statusOf(attempt(email, password))).toBe(200)
  })

  test('an unknown address is answered alike, and kept nowhere', async () => {
    const email = newEmail()
    expect((await guesses(email, 11)).sort()).toEqual([...Array(10).fill(401), 429])
    expect(await databaseText()).not.toContain(email)
  })

  test('right passwords are never held', async () => {
    const statuses = await Promise.all(Array.from({ length: 12 }, () => statusOf(attempt(ADMIN.email, ADMIN.password))))
    expect(statuses).toEqual(Array(12).fill(200))
  })
})

describe('two-step sign-in', () => {
  async function enrol() {
    const { id, email, password, rest } = await world.person('reviewer', 'acme')
    const { totpURI, backupCodes } = await rest('POST', '/api/auth/two-factor/begin', { password })
    const confirmed = await rest.raw('POST', '/api/auth/two-factor/confirm', { code: totp(totpURI) })
    const withCode = async (code: string) => {
      const first = await attempt(email, password)
      expect(await first.json()).toEqual({ twoFactor: true })
      expect(await accountStatus(cookiesOf(first))).toBe(401)
      return restClient(world.url, { cookie: cookiesOf(first) }).raw('POST', '/api/auth/sign-in/code', { code })
    }
    const enrolled = restClient(world.url, { cookie: cookiesOf(confirmed) })
    return { id, email, password, totpURI, backupCodes, withCode, enrolled }
  }

  test('takes each code once, and keeps none readable', async () => {
    const { id, totpURI, backupCodes, withCode } = await enrol()
    const code = totp(totpURI)
    expect(await statusOf(withCode(totp(totpURI, 5)))).toBe(401)
    expect(await accountStatus(cookiesOf(await withCode(`${code.slice(0, 3)} ${code.slice(3)}`)))).toBe(200)
    expect(await statusOf(withCode(code))).toBe(401)
    expect(await accountStatus(cookiesOf(await withCode(backupCodes[0].toUpperCase())))).toBe(200)
    expect(await statusOf(withCode(backupCodes[0]))).toBe(401)

    expect((await eventsBy(id)).slice(-3)).toMatchObject([
      { enabled: true },
      { method: 'totp' },
      { method: 'backup-code' },
    ])
    const copy = await databaseText()
    for (const secret of [new URL(totpURI).searchParams.get('secret'), backupCodes[1]])
      expect(copy).not.toContain(secret)
  })

  test('cannot be set up anew while it is on', async () => {
    const { password, totpURI, withCode, enrolled } = await enrol()
    expect(await statusOf(enrolled.raw('POST', '/api/auth/two-factor/begin', { password }))).toBe(409)
    expect(await statusOf(withCode(totp(totpURI)))).toBe(200)
  })

  test('records wrong codes, and holds the account after ten', async () => {
    const { id, totpURI, withCode } = await enrol()
    for (let n = 0; n < 10; n++) await withCode(totp(totpURI, 5))
    expect(await statusOf(withCode(totp(totpURI)))).toBe(429)
    const failures = (await eventsOf(INSTANCE_CHAIN)).flatMap((event) =>
      event.type === 'person.sign-in-failed' && event.personId === id ? `${event.wrong} ${event.locked}` : [],
    )
    expect(failures).toEqual([...Array(9).fill('code false'), 'code true'])
  })

  test('is turned off only with the password', async () => {
    const { email, password, enrolled } = await enrol()
    expect(await statusOf(enrolled.raw('POST', '/api/auth/two-factor/disable', { password: 'wrong' }))).toBe(403)
    await enrolled('POST', '/api/auth/two-factor/disable', { password })
    expect(await accountStatus(cookiesOf(await attempt(email, password)))).toBe(200)
  })
})

test('the way back after sign-in stays on this site', () => {
  expect(localPath('/tools?status=approved')).toBe('/tools?status=approved')
  for (const next of [
    'https://example.com',
    '//example.com',
    '/\\example.com',
    '/.//example.com',
    'javascript:1',
    undefined,
  ])
    expect(localPath(next)).toBe('/')
})
