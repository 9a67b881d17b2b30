import { afterEach, expect, test, vi } from 'vitest'
import { ALL_TENANTS, system } from '@/lib/access/actor'
import { revokeToken } from '@/lib/access/revoke-token'
import { admit } from '@/lib/calls/admit'
import { listTools } from '@/lib/calls/list-tools'
import { findTools } from '@/lib/catalog/find-tools'
import { getTool } from '@/lib/catalog/get-tool'
import { patchTool } from '@/lib/catalog/patch-tool'
import { sql } from '@/lib/db/db'
import { suspendTenant, suspendToken, suspendTool } from '@/lib/incidents/suspend'
import { rejudgeTools } from '@/lib/review/rejudge-tools'
import { eventsOf, makeTenant } from '@/lib/testing/make'
import { withServer } from '@/lib/testing/test-server'
import { ADDS, READS } from '@/lib/testing/tool-arguments'
import { applyTimedRules } from './apply-timed-rules'
import { getPolicy } from './get-policy'
import { previewPolicy } from './preview-policy'
import { savePolicy } from './save-policy'

withServer()

const admin = system('test')
const later = (hours: number) => vi.setSystemTime(Date.now() + hours * 3_600_000)

afterEach(async () => {
  vi.useRealTimers()
  await savePolicy(admin, ALL_TENANTS, {})
})

test("a tenant can tighten the instance's policy, and cannot loosen it", async () => {
  const { tenant } = await makeTenant()
  await savePolicy(admin, ALL_TENANTS, { approvals: { critical: 2 }, approvalDays: 90, forbiddenHosts: ['a.example'] })
  const looser = {
    approvals: { critical: 1 },
    approvalDays: null,
    autoApproveAfterMinutes: 0,
    bulkMayApproveCritical: true,
  }
  const { faults } = await savePolicy(admin, tenant, looser).catch((error) => error)
  expect(faults.map(({ field }) => field).sort()).toEqual([
    'approvalDays',
    'approvals.critical',
    'autoApproveAfterMinutes',
    'bulkMayApproveCritical',
  ])

  await savePolicy(admin, tenant, { approvals: { high: 3 }, approvalDays: 30, forbiddenHosts: ['b.example'] })
  const { policy } = await getPolicy(admin, tenant)
  expect(policy).toMatchObject({
    approvals: { low: 1, high: 3, critical: 3 },
    approvalDays: 30,
    forbiddenHosts: ['a.example', 'b.example'],
  })
  expect(await savePolicy(admin, tenant, policy)).toEqual(policy)
})

test('the preview names the tools that saving then takes out of service', async () => {
  const { tenant, publish, decide } = await makeTenant()
  const annotations = { ...READS, openWorldHint: true }
  const caller = await publish({
    name: 'caller',
    annotations,
    handlerFunction: "async (_, ctx) => (await ctx.fetch('https://paste.example:8443/')).text()",
  })
  await publish({ name: 'bystander' })
  const rules = { forbiddenHosts: ['Paste.Example'] }
  expect(await previewPolicy(admin, ALL_TENANTS, rules)).toMatchObject({ total: 1, tools: [{ id: caller.id }] })
  expect((await getTool(admin, caller.id)).serving).toBe(true)

  await savePolicy(admin, ALL_TENANTS, rules)
  expect((await findTools(admin, { tenant, serving: true })).items).toMatchObject([{ name: 'bystander' }])
  expect((await eventsOf(tenant)).slice(-2)).toMatchObject([
    { type: 'policy.inherited' },
    { type: 'tool.quarantined', reason: 'policy' },
  ])
  await expect(decide(caller, 'approve')).rejects.toThrow(/forbids/)
})

test('reading a sensitive collection makes a tool high, in the filters too', async () => {
  const { tenant, create } = await makeTenant()
  await create({ name: 'reader' })
  await create({ name: 'writer', annotations: ADDS, handlerFunction: "async (_, ctx) => ctx.data.insert('notes', {})" })
  await savePolicy(admin, tenant, { sensitiveCollections: ['notes'] })
  expect((await findTools(admin, { tenant, radius: 'high' })).items).toMatchObject([{ name: 'reader', radius: 'high' }])
  await savePolicy(admin, tenant, {})
  expect((await findTools(admin, { tenant, radius: 'high' })).total).toBe(0)
})

test('an approval is warned of once, and stops serving the moment that it expires', async () => {
  const { tenant, secret, publish } = await makeTenant()
  await savePolicy(admin, tenant, { approvalDays: 10 })
  const { id } = await publish()
  later(8 * 24)
  await applyTimedRules()
  await applyTimedRules()
  expect((await eventsOf(tenant)).filter(({ type }) => type === 'tool.expiring')).toHaveLength(1)
  expect((await listTools(await admit(secret, tenant))).tools).toHaveLength(1)

  later(3 * 24)
  expect((await listTools(await admit(secret, tenant))).tools).toEqual([])
  await applyTimedRules()
  expect(await getTool(admin, id)).toMatchObject({ status: 'quarantined', reason: 'expired' })
})

test('automatic approval is off by default, waits, and takes only what is low, proven and never refused', async () => {
  const { tenant, agent, create, decide } = await makeTenant()
  const clean = await create()
  await create({ name: 'additive', annotations: ADDS })
  await create({ name: 'opaque', handlerFunction: 'async (_, ctx) => platform.run(ctx)' })
  const rejected = await decide(await create({ name: 'rejected' }), 'reject')
  await patchTool(agent, rejected.id, { anchor: rejected.hash, title: 'Again' })
  const serving = async () => {
    await applyTimedRules()
    return (await findTools(admin, { tenant, serving: true })).items.map(({ id }) => id)
  }
  later(1)
  expect(await serving()).toEqual([])
  await savePolicy(admin, ALL_TENANTS, { autoApproveAfterMinutes: 90 })
  expect(await serving()).toEqual([])
  later(1)
  expect(await serving()).toEqual([clean.id])
  expect((await eventsOf(tenant)).at(-1)).toMatchObject({
    type: 'tool.approved',
    actor: { kind: 'system', name: 'policy' },
  })
})

test('automatic approval holds back during an incident', async () => {
  const [byTool, byTenant, byToken, byRevocation] = await Promise.all([1, 2, 3, 4].map(makeTenant))
  const tools = await Promise.all([byTool, byTenant, byToken, byRevocation].map(({ create }) => create()))
  const suspend = async (on: boolean) => {
    await suspendTool(admin, tools[0].id, on, {})
    await suspendTenant(admin, byTenant.tenant, on, {})
    await suspendToken(admin, byToken.tenant, byToken.agent.id, on, {})
  }
  const approved = async () => {
    await applyTimedRules()
    return Promise.all(tools.map(async ({ id }) => (await getTool(admin, id)).status === 'approved'))
  }
  await suspend(true)
  await revokeToken(byRevocation.member, byRevocation.tenant, byRevocation.agent.id, {})
  await savePolicy(admin, ALL_TENANTS, { autoApproveAfterMinutes: 0 })
  expect(await approved()).toEqual([false, false, false, false])
  await suspend(false)
  expect(await approved()).toEqual([true, true, true, false])
})

test("the policy's own approval lapses when a newer analyser can no longer prove the tool", async () => {
  const { tenant, create } = await makeTenant()
  const honest = await create({ name: 'honest' })
  const opaque = await create({ handlerFunction: 'async (_, ctx) => platform.run(ctx)' })
  // What an older analyser would have stored, had it been too sure.
  await sql(
    `WITH misjudged AS (UPDATE "Judgement" SET report = (SELECT report FROM "Judgement" WHERE "toolId" = $1) WHERE "toolId" = $2)
     UPDATE "Tool" SET risks = (SELECT risks FROM "Tool" WHERE id = $1) WHERE id = $2`,
    [honest.id, opaque.id],
  )
  await savePolicy(admin, ALL_TENANTS, { autoApproveAfterMinutes: 0 })
  await applyTimedRules()
  expect((await findTools(admin, { tenant, serving: true })).total).toBe(2)
  await sql('UPDATE "Judgement" SET "judgeVersion" = -1 WHERE "toolId" = ANY($1)', [[honest.id, opaque.id]])
  await rejudgeTools()
  expect((await findTools(admin, { tenant, serving: true })).items).toMatchObject([{ name: 'honest' }])
})

test('an approval whose lifetime is extended is warned of again', async () => {
  const { tenant, publish } = await makeTenant()
  await publish()
  for (const approvalDays of [10, 18]) {
    await savePolicy(admin, tenant, { approvalDays })
    later(8 * 24)
    await applyTimedRules()
  }
  expect((await eventsOf(tenant)).filter(({ type }) => type === 'tool.expiring')).toHaveLength(2)
})

test('a forbidden host is understood as people write it, or refused', async () => {
  const { tenant } = await makeTenant()
  const forbid = async (...forbiddenHosts: string[]) =>
    (await savePolicy(admin, tenant, { forbiddenHosts })).forbiddenHosts
  expect(await forbid('https://Paste.example/', 'bücher.example', 'a.example.:8443', '[2001:DB8::0:1]')).toEqual([
    'paste.example',
    'xn--bcher-kva.example',
    'a.example',
    '[2001:db8::1]',
  ])
  for (const matchesNothing of [
    '*.example',
    '.example',
    'a.example/upload',
    'a.example b.example',
    'a.example;b.example',
  ])
    await expect(forbid(matchesNothing)).rejects.toMatchObject({
      faults: [{ message: expect.stringContaining('one host') }],
    })
})
