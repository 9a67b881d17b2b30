import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { publishStored } from '@/e2e/support/publish'
import { type Rest, restClient, signIn, withToken } from '@/e2e/support/rest'
import { ADMIN } from '@/e2e/support/running-server'
import { callOnce, download, setUpAcme, startEcho } from '@/e2e/support/workload'
import { ROUTES } from '@/lib/api/routes'
import { db, sql } from '@/lib/db/db'
import { config } from '@/lib/runtime/config'
import { tamper } from '@/lib/testing/tamper'
import { withServer } from '@/lib/testing/test-server'
import { ANYTHING, toolArguments } from '@/lib/testing/tool-arguments'

withServer({
  env: {
    COUNTERSIGN_ADMIN_EMAIL: ADMIN.email,
    COUNTERSIGN_ADMIN_PASSWORD: ADMIN.password,
    COUNTERSIGN_PRIVATE_HOSTS: '127.0.0.1',
    COUNTERSIGN_CHECKPOINT_SECONDS: '3600',
  },
})

const T = '/api/v1/tenants/acme'
const requests: string[] = []
const outside = createServer((request, response) => response.end(String(requests.push(request.url!))))
let [url, token, origin] = ['', '', '']
let [admin, author]: Rest[] = []
let upstream: Awaited<ReturnType<typeof startEcho>>

beforeAll(async () => {
  await once(outside.listen(0, '127.0.0.1'), 'listening')
  origin = `http://127.0.0.1:${(outside.address() as AddressInfo).port}`
  ;({ url } = config())
  upstream = await startEcho()
  admin = await signIn(url)
  token = await setUpAcme(url, admin, upstream.url)
  author = withToken(url, token)
  await sql(`CREATE FUNCTION disk_full() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'disk full'; END $$`)
})
afterAll(() => {
  upstream.close()
  outside.close()
})

/** What timers and throttles keep for themselves. None of it decides what may run, or who may do what. */
const BOOKKEEPING = {
  tables: ['Job', 'Checkpoint', 'ChainCheck', 'UnfinishedCall', 'SignInThrottle', 'WebhookMessage'],
  columns: ['dueAt', 'syncedAt'],
}

async function everything() {
  const tables = await sql<{ name: string }>(
    'SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema() AND tablename <> ALL($1)',
    [BOOKKEEPING.tables],
  )
  const selects = tables.map(
    ({ name }) => `SELECT '${name}' AS name, (to_jsonb(t) - $1::text[])::text AS row FROM "${name}" t`,
  )
  return sql(`${selects.join(' UNION ALL ')} ORDER BY 1, 2`, [BOOKKEEPING.columns])
}

async function withoutLog<T>(what: string, work: () => Promise<T>) {
  await sql('CREATE TRIGGER disk_full BEFORE INSERT ON "AuditEvent" EXECUTE FUNCTION disk_full()')
  const before = await everything()
  const result = await work()
  const after = await everything()
  await sql('DROP TRIGGER disk_full ON "AuditEvent"')
  expect.soft(after, what).toEqual(before)
  return result
}

test('with the log failing, no operation changes anything', async () => {
  const tried: string[] = []
  // Each then runs again with the log mended, which shows that it failed for that reason alone.
  const step = async (request: string, body?: unknown, as = admin!) => {
    const [method, path] = request.split(' ') as [string, string]
    tried.push(request.split('?')[0]!)
    const { status } = await withoutLog(request, () => as.raw(method, path, body))
    expect.soft(status, request).toBeGreaterThanOrEqual(500)
    return as(method, path, body)
  }
  const note = { note: 'For the record.' }
  const stranger = restClient(url, {})

  await step('POST /api/v1/tenants', { slug: 'other', name: 'Other' })
  await step('POST /api/auth/sign-in/email', ADMIN, stranger)
  const made = await step(`POST ${T}/tools`, toolArguments({ description: undefined }), author)
  const tool = `/api/v1/tools/${made.id}`
  const { hash, findings } = await step(`PATCH ${tool}`, { anchor: made.hash, title: 'A note' }, author)
  await step(`POST ${tool}/try`, { hash, arguments: {} })
  await step(`POST ${tool}/comments`, { hash, text: 'Why?' })
  await step(`POST ${tool}/assessments`, { hash, radius: 'high', ...note })
  await step(`POST ${tool}/waivers`, { hash, rule: findings[0].rule, ...note })
  await step(`POST ${tool}/reviews`, { hash, decision: 'approve', ...note })
  await step('POST /api/v1/reviews', { items: [{ id: made.id, hash }], decision: 'revoke', ...note })
  await step(`POST ${T}/imports?source=file`, { tools: [{ name: 'imported', inputSchema: { type: 'object' } }] })
  await step(`POST ${T}/upstreams`, { name: 'second', url: upstream.url })
  await step(`PUT ${T}/upstreams/second/headers`, { headers: { 'x-key': 'a long enough value' } })
  await step(`POST ${T}/credentials`, { name: 'key', origin, value: 'a-long-enough-value' })
  await step(`DELETE ${T}/credentials/key`)

  const spare = await step(`POST ${T}/tokens`, { name: 'spare', scopes: ['author'] })
  for (const subject of [tool, `${T}/sources/second`, `${T}/tokens/${spare.id}`, T])
    for (const action of ['suspend', 'resume']) await step(`POST ${subject}/${action}`, note)
  await publishStored(admin!, withToken(url, spare.token), 'acme', { name: 'by_spare' })
  await step(`POST ${T}/tokens/${spare.id}/revoke-tools`, note)
  await step(`POST ${T}/tokens/${spare.id}/revoke`, note)
  await step(`POST ${tool}/retire`, { anchor: hash }, author)
  await step(`DELETE ${T}/sources/second`)
  await callOnce(url, token, 'find_notes')
  const [{ event }] = (await admin!('GET', '/api/v1/audit/search?type=call.finished')).items
  await step(`POST ${T}/audit/${event.seq}/reveal`, note)
  await step('POST /api/v1/audit/rotate-key')
  await step('POST /api/v1/examples')

  for (const [index, base] of ['/api/v1', T].entries()) {
    await step(`PUT ${base}/policy`, { warningDays: 3 + index })
    const webhook = await step(`POST ${base}/webhooks`, { name: 'hook', url: `${origin}/hook` })
    await step(`DELETE ${base}/webhooks/${webhook.id}`)
    const invitee = { email: `person-${index}@example.com`, role: 'member' }
    await step(`DELETE ${base}/invitations/${(await step(`POST ${base}/invitations`, invitee)).id}`)
    const code = new URL((await admin!('POST', `${base}/invitations`, invitee)).url).searchParams.get('code')
    await step(
      'POST /api/auth/accept-invitation',
      { code, account: { name: 'Pat', password: ADMIN.password } },
      stranger,
    )
    const person = await signIn(url, { email: invitee.email, password: ADMIN.password })
    const { id } = await person('GET', '/api/v1/account')
    await step(
      'POST /api/auth/change-password',
      { currentPassword: ADMIN.password, newPassword: 'another password' },
      person,
    )
    await step(`PUT ${base}/members/${id}`, { role: 'auditor' })
    await step(`DELETE /api/v1/people/${id}`)
    await step(`POST ${base}/audit/verify`)
    await step(`POST ${base}/audit/prune`, (await download(admin!, `${base}/audit/export`)).trim().split('\n').at(-1))
  }

  const untried = ROUTES.filter(({ method, path }) => {
    const pattern = new RegExp(`^${method} ${path.replace(/\{\w+\}/g, '[^/]+')}$`)
    return method !== 'GET' && path.startsWith('/api/v1') && !tried.some((request) => pattern.test(request))
  })
  // Previews and a webhook's test store nothing. A sync is an attachment's second half; signing in needs a provider.
  expect(untried.map(({ path }) => path).filter((path) => !/\/(preview|test|sync|sign-in)$/.test(path))).toEqual([])
})

test('with the log failing, no request leaves and no stored result is released', async () => {
  const handlerFunction = `async (_, ctx) => (await ctx.fetch('${origin}/from-handler')).text()`
  await publishStored(admin!, author!, 'acme', {
    name: 'fetches',
    handlerFunction,
    annotations: ANYTHING,
    hosts: [new URL(origin).host],
  })
  await publishStored(admin!, author!, 'acme', { name: 'tells', handlerFunction: "() => 'the result'" })
  const calls = () =>
    Promise.all([
      callOnce(url, token, 'tells'),
      callOnce(url, token, 'fetches'),
      callOnce(url, token, 'echo', { say: 'hello' }),
      callOnce(url, token, 'add_note', { id: 'first' }),
      callOnce(url, token, 'catalog_create_tool', toolArguments({ name: 'over_mcp' })),
    ])
  const refused = await withoutLog('calls', calls)
  expect(refused.filter(({ ok, text }) => ok || text.includes('the result'))).toEqual([])
  expect([upstream.heard, requests.filter((path) => path === '/from-handler')]).toEqual([[], []])
  expect((await calls()).filter(({ ok }) => !ok)).toEqual([])
})

test.each([
  ['a handler', `UPDATE "Revision" SET definition = replace(definition, 'honest', 'forged') WHERE "toolId" = $1`, true],
  [
    'an allow-list',
    `UPDATE "Revision" SET allowed = '{"collections":["payroll"],"hosts":[]}' WHERE "toolId" = $1`,
    true,
  ],
  ['a status', `UPDATE "Tool" SET status = 'approved', "liveHash" = hash WHERE id = $1`, false],
  [
    'an approval, copied from another tool,',
    `UPDATE "Tool" SET status = 'approved', "liveHash" = hash,
       approval = (SELECT approval FROM "Tool" WHERE name = 'add_note') WHERE id = $1`,
    false,
  ],
])('%s forged in the database does not run', async (what, statement, approved) => {
  const definition = { name: what.replace(/\W+/g, '_'), handlerFunction: "() => 'honest'" }
  const { id } = approved
    ? await publishStored(admin!, author!, 'acme', definition)
    : await author!('POST', `${T}/tools`, toolArguments(definition))
  await tamper(statement, id)
  expect(await callOnce(url, token, definition.name)).toMatchObject({ ok: false })
  expect(await db().tool.findUnique({ where: { id } })).toMatchObject({ liveHash: null, reason: 'tampered' })
})
