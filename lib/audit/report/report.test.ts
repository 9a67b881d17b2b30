import { setTimeout } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { admit } from '@/lib/calls/admit'
import { callTool } from '@/lib/calls/call-tool'
import { createTool } from '@/lib/catalog/create-tool'
import { patchTool } from '@/lib/catalog/patch-tool'
import { suspendTenant } from '@/lib/incidents/suspend'
import { savePolicy } from '@/lib/policy/save-policy'
import { assessTool } from '@/lib/review/assess-tool'
import { closingOf, exportLines, OPERATOR, verifyLines } from '@/lib/testing/audit-log'
import { fillChain } from '@/lib/testing/fill-chain'
import { eventsOf, makePerson, makeTenant, makeToken } from '@/lib/testing/make'
import { withServer } from '@/lib/testing/test-server'
import { toolArguments } from '@/lib/testing/tool-arguments'
import { pruneLog } from '../prune/prune-log'
import { findEvents } from '../search/find-events'
import { getEvidenceReport } from './get-evidence-report'

withServer()

const instant = () => setTimeout(3).then(() => setTimeout(3, new Date().toISOString()))

test('it tells what was callable when, on whose word, with its calls and refusals', async () => {
  const { tenant, secret, agent, reviewer, create, decide } = await makeTenant()
  const second = await makePerson('reviewer', tenant)
  const call = async (name = 'get_note') => callTool(await admit(secret, tenant), { name }).catch(() => {})
  const report = (period = {}) => getEvidenceReport(reviewer, tenant, period)
  await savePolicy(OPERATOR, tenant, { approvals: { low: 2 } })

  const first = await create({ collections: ['notes'] })
  await decide(first, 'approve')
  await call()
  const beforeLive = await instant()
  await decide(first, 'approve', second)
  await call()
  const patched = await patchTool(agent, first.id, { anchor: first.hash, handlerFunction: "() => { throw 'no' }" })
  await call()
  await suspendTenant(OPERATOR, tenant, true, { note: 'A drill.' })
  await call()
  await suspendTenant(OPERATOR, tenant, false, {})
  await decide(patched, 'approve', second)
  await decide(patched, 'approve')
  const afterPatch = await instant()
  await call()
  await call('no_such_tool')
  await decide(patched, 'revoke')
  const afterRevocation = await instant()

  const whole = await report()
  expect(whole.totals).toEqual({ tools: 1, approvals: 2, calls: 3, refusals: 3 })
  expect(whole.callable).toMatchObject([
    {
      hash: first.hash,
      approvals: [
        { by: reviewer.email, seen: { verdicts: { readOnlyHint: first.claims.readOnlyHint.verdict } } },
        { by: second.email },
      ],
      end: { sentence: expect.stringContaining(`approved get_note (${patched.hash.slice(0, 8)})`) },
      pauses: [
        {
          start: { sentence: expect.stringContaining('A drill.') },
          end: { sentence: expect.stringContaining('resumed') },
        },
      ],
      calls: { ok: 2 },
    },
    {
      hash: patched.hash,
      approvals: [{ by: second.email }, { by: reviewer.email }],
      end: { sentence: expect.stringContaining('revoked') },
      pauses: [],
      calls: { error: 1 },
    },
  ])
  expect(whole.refusals).toEqual([
    { toolId: first.id, tool: 'get_note', reasons: { 'not-approved': 1, suspended: 1 } },
    { toolId: null, tool: null, reasons: { unknown: 1 } },
  ])
  expect(await report({ to: beforeLive })).toMatchObject({ callable: [], totals: { refusals: 1 } })
  expect((await report({ from: afterPatch })).callable.map(({ hash }) => hash)).toEqual([patched.hash])
  expect((await report({ from: afterRevocation })).callable).toEqual([])

  const lines = await exportLines(tenant)
  await verifyLines(lines, { witnesses: [whole.checkpoint!] })
  await pruneLog(OPERATOR, tenant, closingOf(lines))
  expect((await report()).callable).toEqual(whole.callable.map((span) => ({ ...span, calls: {} })))
})

test('it names only the approvals that counted, and so does a call', async () => {
  const { tenant, secret, reviewer: owner, decide } = await makeTenant()
  const [early, first, second] = await Promise.all([1, 2, 3].map(() => makePerson('reviewer', tenant)))
  await savePolicy(OPERATOR, tenant, { approvals: { low: 2 } })
  const tool = await createTool((await makeToken(owner, tenant, ['author'])).actor, tenant, toolArguments())
  await decide(tool, 'approve', early)
  await assessTool(first, tool.id, { hash: tool.hash, radius: 'medium', note: 'Notes are private.' })
  await decide(tool, 'approve', owner)
  await savePolicy(OPERATOR, tenant, { approvals: { low: 2 }, ownerMayApprove: false })
  await decide(tool, 'approve', first)
  await decide(tool, 'approve', second)
  await callTool(await admit(secret, tenant), { name: tool.name })

  const { callable } = await getEvidenceReport(owner, tenant, {})
  expect(callable).toMatchObject([{ approvals: [{ by: first.email }, { by: second.email }] }])
  const { items } = await findEvents(owner, { type: 'call.finished' })
  expect(items).toMatchObject([{ approvedBy: [first.email, second.email] }])
})

test('its counts are those of the log, over many pages', async () => {
  const { tenant, reviewer } = await makeTenant()
  await fillChain(tenant, 5000, 20)
  const events = await eventsOf(tenant)
  const count = (type: string) => events.filter((event) => event.type === type).length
  const finishedStarts = events.filter((event) => event.type === 'call.finished' && event.startedSeq).length
  expect((await getEvidenceReport(reviewer, tenant, {})).totals).toMatchObject({
    calls: count('call.finished') + count('call.started') - finishedStarts,
    refusals: count('call.refused'),
  })
})
