import { beforeAll, describe, expect, test } from 'vitest'
import type { Actor } from '@/lib/access/actor'
import { db } from '@/lib/db/db'
import { config } from '@/lib/runtime/config'
import { makePerson, makeTenant, makeToken } from '@/lib/testing/make'
import { withServer } from '@/lib/testing/test-server'
import { problem } from './problem'
import type { Route } from './route'
import { ROUTES } from './routes'

withServer()

const nameOf = ({ method, path }: Route) => `${method} ${path}`
const guarded = ROUTES.filter((route) => !route.public)
const inTenant = guarded.filter(({ path }) => /\{(tenant|tool)\}/.test(path))

/** These need no permission: they are about the caller's own account, or are tied to a secret that the caller was given. */
const privileged = guarded.filter(
  (route) =>
    !route.path.startsWith('/api/auth/') &&
    !['GET /api/v1/tenants', 'GET /api/v1/upstream-sign-in'].includes(nameOf(route)),
)

let own: Awaited<ReturnType<typeof makeTenant>>
let params: Record<string, string>
let actors: Record<'outsider' | 'foreignToken' | 'auditor' | 'callOnly', Actor>

beforeAll(async () => {
  own = await makeTenant()
  const other = await makeTenant()
  params = { tenant: own.tenant, tool: (await own.publish()).id, token: own.agent.id, seq: '1' }
  const outsider = await makePerson('admin', other.tenant)
  actors = {
    outsider,
    foreignToken: (await makeToken(outsider, other.tenant, ['read', 'write', 'author', 'inspect'])).actor,
    auditor: await makePerson('auditor'),
    callOnly: (await makeToken(await makePerson('admin'), own.tenant, ['read', 'write'])).actor,
  }
})

const urlOf = ({ path }: Route) => config().url + path.replace(/\{(\w+)\}/g, (_, name) => params[name] ?? 'x')

/** The status with which a route answers, having checked that it changed nothing. Access is judged before input. */
async function statusFor(route: Route, actor: Actor) {
  const named = Object.fromEntries(
    [...route.path.matchAll(/\{(\w+)\}/g)].map(([, name]) => [name, params[name] ?? 'x']),
  )
  const request = new Request(urlOf(route), { method: route.method, body: route.method === 'GET' ? null : '{}' })
  const before = await db().auditEvent.count({ where: { actorId: actor.kind === 'system' ? null : actor.id } })
  const status = await (async () => route.handle({ actor, params: named, query: {}, body: {}, request }))().then(
    () => 200,
    (error) => problem(error).status,
  )
  expect(await db().auditEvent.count({ where: { actorId: actor.kind === 'system' ? null : actor.id } })).toBe(before)
  return status
}

const each = (routes: Route[]) => test.each(routes.map((route) => [nameOf(route), route] as const))

describe('with no credentials', () => {
  each(guarded)('%s is 401', async (_, route) => {
    const response = await fetch(urlOf(route), { method: route.method, headers: { origin: config().url } })
    expect(response.headers.get('content-type')).toBe('application/problem+json')
    expect(await response.json()).toMatchObject({ status: 401, code: 'unauthenticated' })
  })
})

describe("for another tenant's admin, and their token", () => {
  each(inTenant)('%s is 404', async (_, route) => {
    expect([await statusFor(route, actors.outsider), await statusFor(route, actors.foreignToken)]).toEqual([404, 404])
  })
})

describe("for an admin's token that may only call tools", () => {
  each(privileged)('%s is 403', async (_, route) => {
    expect(await statusFor(route, actors.callOnly)).toBe(403)
  })
})

describe('for an auditor, who only reads', () => {
  each(privileged.filter(({ method }) => method !== 'GET'))('%s is 403', async (_, route) => {
    expect(await statusFor(route, actors.auditor)).toBe(403)
  })
})
