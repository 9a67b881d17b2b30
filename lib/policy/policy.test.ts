import { afterEach, expect, test, vi } from 'vitest'
import { ALL_TENANTS, system } from '@/lib/access/actor'
import { admit } from '@/lib/calls/admit'
import { listTools } from '@/lib/calls/list-tools'
import { findTools } from '@/lib/catalog/find-tools'
import { getTool } from '@/lib/catalog/get-tool'
import { patchTool } from '@/lib/catalog/patch-tool'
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
    approvals: { low: 1, high: 3, critical: 2 },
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
