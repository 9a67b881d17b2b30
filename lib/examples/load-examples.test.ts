import { beforeAll, expect, test } from 'vitest'
import type { Person } from '@/lib/access/actor'
import { admit } from '@/lib/calls/admit'
import { callTool } from '@/lib/calls/call-tool'
import { findTools } from '@/lib/catalog/find-tools'
import type { Tool } from '@/lib/catalog/tool-view'
import { db } from '@/lib/db/db'
import { tryTool } from '@/lib/sandbox/try-tool'
import { makePerson, makeTenant, makeToken } from '@/lib/testing/make'
import { withServer } from '@/lib/testing/test-server'
import { EXAMPLE_TENANTS, loadExamples } from './load-examples'

withServer({ examples: true })

const slugs = EXAMPLE_TENANTS.map(({ slug }) => slug)
let admin: Person
let tools: Tool[]
const named = (name) => tools.find((tool) => tool.name === name)
const valuesOf = (field) => [...new Set(tools.map((tool) => tool[field]))].sort()

beforeAll(async () => {
  admin = await makePerson('admin')
  tools = (await findTools(admin, { limit: 1000 })).items
})

test('the examples cover every status, radius and verdict, and have no author', async () => {
  expect(tools).toHaveLength(40)
  expect(valuesOf('status')).toEqual(['approved', 'parked', 'quarantined', 'rejected', 'retired', 'revoked'])
  expect(valuesOf('radius')).toEqual(['critical', 'high', 'low', 'medium'])
  const verdicts = tools.flatMap((tool) => Object.values(tool.claims).map((claim) => claim.verdict))
  expect(new Set(verdicts).size).toBe(6)
  expect(await db().revision.count({ where: { authorId: { not: null } } })).toBe(0)
})

test('the faulty ones show their faults, and only they', () => {
  const withVerdict = (verdict) =>
    tools
      .filter((tool) => Object.values(tool.claims).some((claim) => claim.verdict === verdict))
      .map(({ name }) => name)
  expect(withVerdict('contradicted').sort()).toEqual(['get_member_profile', 'run_data_command', 'tidy_invoice_drafts'])
  expect(withVerdict('unproven')).toEqual(['export_ledger_csv'])
  const high = (tool) => tool.findings.some(({ severity }) => severity === 'high')
  expect(high(named('summarise_thread'))).toBe(true)
  expect(tools.filter((tool) => tool.liveHash && high(tool))).toEqual([])
  expect(named('get_customer_balance')).toMatchObject({ status: 'quarantined', liveHash: expect.any(String) })
})

test('every stored example that uses no missing global works in a dry run', async () => {
  for (const { name, sample } of EXAMPLE_TENANTS.flatMap((tenant) => tenant.tools)) {
    const { id, hash } = named(name)
    const { outcome } = await tryTool(admin, id, { hash, arguments: sample })
    const expected = { export_ledger_csv: 'error', tidy_invoice_drafts: 'breach', get_member_profile: 'breach' }[name]
    expect(`${name} ${outcome}`).toBe(`${name} ${expected ?? 'ok'}`)
  }
})

test('every live closed-world example answers a real call', async () => {
  const called = []
  for (const { slug, tools: examples } of EXAMPLE_TENANTS) {
    const { secret } = await makeToken(admin, slug, ['read', 'write'])
    for (const { name, sample } of examples.filter(({ name, openWorld }) => named(name).liveHash && !openWorld[0])) {
      const result = await callTool(await admit(secret, slug), { name, args: sample })
      expect(result.isError, `${name}: ${JSON.stringify(result)}`).toBeFalsy()
      called.push(name)
    }
  }
  expect(called).toHaveLength(14)
  expect(called).toEqual(expect.arrayContaining(['bridge_post', 'flag_overdue_invoice', 'get_customer_balance']))
})

test('loading again changes nothing', async () => {
  const events = await db().auditEvent.count()
  expect(await loadExamples(admin)).toEqual({ loaded: [], skipped: slugs })
  expect(await db().auditEvent.count()).toBe(events)
})

test('only an admin of the instance may load them', async () => {
  const { tenant, agent } = await makeTenant()
  for (const actor of [agent, await makePerson('admin', tenant), await makePerson('reviewer')]) {
    await expect(loadExamples(actor)).rejects.toMatchObject({ code: 'forbidden' })
  }
})
