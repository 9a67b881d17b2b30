import { describe, expect, test } from 'vitest'
import { createPerson, invite } from '@/e2e/support/people'
import { type Rest, signIn, withToken } from '@/e2e/support/rest'
import { db } from '@/lib/db/db'
import { eventsOf } from '@/lib/testing/make'
import { toolArguments } from '@/lib/testing/tool-arguments'
import { databaseText, newEmail, statusOf, withAdmin } from '@/lib/testing/with-admin'
import { authenticateBearer } from '../authenticate'
import { adminLink } from './admin-link'

const world = withAdmin()

const account = { name: 'Someone', password: 'a chosen password' }
const accept = (by: Rest, code: string, more = {}) =>
  statusOf(by.raw('POST', '/api/auth/accept-invitation', { code, account, ...more }))
const newToken = (rest: Rest, tenant = 'acme') => rest('POST', `/api/v1/tenants/${tenant}/tokens`, { name: 'agent' })
const setRole = (by: Rest, path: string, role: string | null) => statusOf(by.raw('PUT', `/api/v1${path}`, { role }))

describe('an invitation', () => {
  test('works once, even when opened twice at once, and its secret is not kept', async () => {
    const { code } = await invite(world.admin, newEmail(), 'reviewer', 'acme')
    expect(await databaseText()).not.toContain(code)
    expect((await Promise.all([accept(world.stranger, code), accept(world.stranger, code)])).sort()).toEqual([200, 404])
    expect((await eventsOf('acme')).slice(-3).map(({ type }) => type)).toEqual([
      'invitation.created',
      'invitation.accepted',
      'role.changed',
    ])
  })

  test("never lets a tenant's admin into an existing account", async () => {
    const [local, victim] = [await world.person('admin', 'acme'), await world.person('admin', 'globex')]
    const { code } = await invite(local.rest, victim.email, 'member', 'acme')
    expect(await accept(world.stranger, code)).toBe(403)
    expect(await accept(local.rest, code)).toBe(403)
    expect(await accept(victim.rest, code)).toBe(200)
    await expect(signIn(world.url, { email: victim.email, password: account.password })).rejects.toThrow('401')
    expect((await victim.rest('GET', '/api/v1/account')).memberships).toHaveLength(2)
    const { items } = await local.rest('GET', '/api/v1/tenants/acme/members')
    expect(JSON.stringify(items)).not.toContain('globex')
  })

  test('ends when withdrawn, replaced or expired, or when its sender is no longer an admin', async () => {
    const local = await world.person('admin', 'acme')
    const send = (email = newEmail()) => invite(local.rest, email, 'admin', 'acme')
    const email = newEmail()
    const [withdrawn, replaced, expired, orphaned] = [await send(), await send(email), await send(), await send(email)]
    await local.rest('DELETE', `/api/v1/tenants/acme/invitations/${withdrawn.id}`)
    await db().invitation.update({ where: { id: expired.id }, data: { expiresAt: new Date() } })
    for (const { code } of [withdrawn, replaced, expired]) expect(await accept(world.stranger, code)).toBe(404)
    await setRole(world.admin, `/tenants/acme/members/${local.id}`, 'member')
    expect(await accept(world.stranger, orphaned.code)).toBe(404)
  })

  test('survives a password that is refused', async () => {
    const { code } = await invite(world.admin, newEmail(), 'member', 'acme')
    expect(await accept(world.stranger, code, { account: { ...account, password: 'short' } })).toBe(422)
    expect(await accept(world.stranger, code)).toBe(200)
  })
})

describe('roles', () => {
  test("the instance's routes are closed to a tenant's admin, to other roles and to tokens", async () => {
    const [local, reviewer] = [await world.person('admin', 'acme'), await world.person('reviewer')]
    const token = withToken(world.url, (await newToken(world.admin)).token)
    const { id } = await invite(world.admin, newEmail(), 'member')
    for (const [method, path, body] of [
      ['GET', '/members'],
      ['PUT', `/members/${reviewer.id}`, { role: 'admin' }],
      ['GET', '/invitations'],
      ['POST', '/invitations', { email: newEmail(), role: 'admin' }],
      ['DELETE', `/invitations/${id}`],
      ['DELETE', `/people/${reviewer.id}`],
    ] as const) {
      const asked = [world.stranger, local.rest, reviewer.rest, token].map((by) =>
        by.raw(method, `/api/v1${path}`, body),
      )
      expect(await Promise.all(asked.map(statusOf)), path).toEqual([401, 403, 403, 403])
    }
    expect(await statusOf(local.rest.raw('DELETE', `/api/v1/tenants/acme/invitations/${id}`))).toBe(404)
    expect(await setRole(local.rest, `/tenants/acme/members/${reviewer.id}`, null)).toBe(404)
    for (const path of ['change-password', 'two-factor/begin', 'two-factor/confirm', 'two-factor/disable', 'consent'])
      expect(await statusOf(token.raw('POST', `/api/auth/${path}`, {})), path).toBe(403)
  })

  test('one for all tenants finds nothing in a tenant that does not exist', async () => {
    for (const list of ['members', 'invitations', 'tokens', 'credentials', 'webhooks', 'policy', 'audit/events'])
      expect(await statusOf(world.admin.raw('GET', `/api/v1/tenants/absent/${list}`)), list).toBe(404)
    expect(await statusOf(world.admin.raw('POST', '/api/v1/tenants/absent/policy/preview', {}))).toBe(404)
  })

  test('leaving a tenant revokes the tokens there, and no others', async () => {
    const { id, email, rest } = await world.person('member', 'acme')
    await accept(rest, (await invite(world.admin, email, 'member', 'globex')).code)
    const [here, there] = [await newToken(rest), await newToken(rest, 'globex')]
    expect(await setRole(world.admin, `/tenants/acme/members/${id}`, null)).toBe(204)
    await accept(rest, (await invite(world.admin, email, 'member', 'acme')).code)
    expect(await authenticateBearer(here.token)).toBeNull()
    expect(await authenticateBearer(there.token)).toMatchObject({ tenant: 'globex' })
  })

  test('becoming an auditor, who has no tokens, revokes them', async () => {
    const { id, rest } = await world.person('reviewer', 'acme')
    const { token } = await newToken(rest)
    await setRole(world.admin, `/tenants/acme/members/${id}`, 'member')
    expect(await authenticateBearer(token)).not.toBeNull()
    await setRole(world.admin, `/tenants/acme/members/${id}`, 'auditor')
    expect(await authenticateBearer(token)).toBeNull()
  })

  test('the last admin cannot step down or be removed, even by two at once', async () => {
    const { id } = await world.admin('GET', '/api/v1/account')
    expect(await setRole(world.admin, `/members/${id}`, 'reviewer')).toBe(409)
    expect(await statusOf(world.admin.raw('DELETE', `/api/v1/people/${id}`))).toBe(409)

    const second = await world.person('admin')
    const statuses = await Promise.all([
      setRole(world.admin, `/members/${id}`, 'auditor'),
      setRole(second.rest, `/members/${second.id}`, 'auditor'),
    ])
    expect([...statuses].sort()).toEqual([204, 409])
    if (statuses[0] === 204) await setRole(second.rest, `/members/${id}`, 'admin')
  })
})

test('tokens are listed and revoked by their owner or a responder, and by no other member', async () => {
  const [owner, other] = [await world.person('member', 'acme'), await world.person('member', 'acme')]
  const { id, token } = await newToken(owner.rest)
  const list = async (by: Rest) => (await by('GET', '/api/v1/tenants/acme/tokens')).items
  const revoke = (by: Rest, tenant = 'acme') =>
    statusOf(by.raw('POST', `/api/v1/tenants/${tenant}/tokens/${id}/revoke`))
  expect(await list(owner.rest)).toMatchObject([{ id, scopes: ['read'], state: 'active' }])
  expect(await list(other.rest)).toEqual([])
  expect([await revoke(other.rest), await revoke(world.admin, 'globex')]).toEqual([404, 404])
  expect(await databaseText()).not.toContain(token)

  expect(await revoke(owner.rest)).toBe(204)
  expect(await authenticateBearer(token)).toBeNull()
  expect((await list(world.admin))[0]).toMatchObject({ id, state: 'revoked' })
})

test('removing a person ends their access, keeps their sign-offs, and is undone only by an instance admin', async () => {
  const [gone, local] = [await world.person('reviewer', 'acme'), await world.person('admin', 'acme')]
  const { token } = await newToken(gone.rest)
  const tool = await world.admin('POST', '/api/v1/tenants/acme/tools', toolArguments())
  await gone.rest('POST', `/api/v1/tools/${tool.id}/reviews`, {
    hash: tool.hash,
    decision: 'approve',
    note: 'Read it.',
  })

  await world.admin('DELETE', `/api/v1/people/${gone.id}`)
  expect(await statusOf(gone.rest.raw('GET', '/api/v1/account'))).toBe(401)
  expect(await authenticateBearer(token)).toBeNull()
  await expect(signIn(world.url, gone)).rejects.toThrow('401')
  expect(await world.admin('GET', `/api/v1/tools/${tool.id}`)).toMatchObject({ status: 'approved' })
  expect(await db().review.findFirst({ where: { toolId: tool.id } })).toMatchObject({ reviewerName: gone.email })

  await expect(invite(local.rest, gone.email, 'member', 'acme')).rejects.toThrow('403')
  expect((await world.person('member', 'acme', gone.email)).id).toBe(gone.id)
  expect(await authenticateBearer(token)).toBeNull()
})

describe("the operator's link", () => {
  const codeOf = (link: string) => new URL(link).searchParams.get('code')!
  const claim = (code: string, email = newEmail()) =>
    statusOf(world.stranger.raw('POST', '/api/auth/setup', { code, email, password: account.password }))

  test('makes no first admin once there is one, and cannot be altered', async () => {
    expect(await claim(codeOf(adminLink(null)))).toBe(404)
    const [payload] = codeOf(adminLink('one@example.com')).split('.')
    const [, signature] = codeOf(adminLink('two@example.com')).split('.')
    expect(await claim(`${payload}.${signature}`)).toBe(404)
  })

  test('recovers an account once, and leaves its tokens working', async () => {
    const lost = await world.person('member', 'acme')
    const { token } = await newToken(lost.rest)
    const code = codeOf(adminLink(lost.email))
    expect([await claim(code), await claim(code)]).toEqual([200, 404])
    expect(await statusOf(lost.rest.raw('GET', '/api/v1/account'))).toBe(401)
    const rest = await signIn(world.url, { email: lost.email, password: account.password })
    expect(await statusOf(rest.raw('GET', '/api/v1/members'))).toBe(200)
    expect(await authenticateBearer(token)).not.toBeNull()
  })

  test("leaves nothing to a tenant's admin who had taken the address first", async () => {
    const local = await world.person('admin', 'acme')
    const squatted = await createPerson(world.url, local.rest, 'member', 'acme')
    const { token } = await newToken(squatted.rest)
    expect(await claim(codeOf(adminLink(squatted.email)))).toBe(200)
    expect(await authenticateBearer(token)).toBeNull()
  })
})
