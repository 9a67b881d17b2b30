import { beforeAll, expect, test } from 'vitest'
import type { Actor } from '@/lib/access/actor'
import { recordCall } from '@/lib/calls/call-log'
import { config } from '@/lib/runtime/config'
import { OPERATOR } from '@/lib/testing/audit-log'
import { fillChain } from '@/lib/testing/fill-chain'
import { eventsOf, makePerson, makeTenant, makeToken } from '@/lib/testing/make'
import { withServer } from '@/lib/testing/test-server'
import { INSTANCE_CHAIN } from '../chain'
import { signHeads } from '../checkpoints/sign-heads'
import { type AuditEvent, eventActor } from '../event'
import { followLog } from '../follow-log'
import { findChainStates } from '../watch/find-chain-states'
import { findEvents } from './find-events'

withServer()

let worlds: Awaited<ReturnType<typeof makeTenant>>[]
let all: (AuditEvent & { toolId?: string; tool?: string; outcome?: string })[]

async function everyPage(actor: Actor, filters: object) {
  const events: AuditEvent[] = []
  for (let cursor: string | null | undefined; cursor !== null; ) {
    const page = await findEvents(actor, { ...filters, cursor, limit: 13 })
    events.push(...page.items.map(({ event }) => event))
    cursor = page.nextCursor
  }
  return events
}

beforeAll(async () => {
  worlds = [await makeTenant(), await makeTenant(), await makeTenant()]
  for (const { tenant, publish, create } of worlds) {
    await publish()
    await create({ name: 'waiting' })
    await fillChain(tenant, 120)
  }
  const chains = [INSTANCE_CHAIN, ...worlds.map(({ tenant }) => tenant)]
  all = (await Promise.all(chains.map(eventsOf))).flat() as typeof all
  all.sort((a, b) => Date.parse(b.at) - Date.parse(a.at) || b.seq - a.seq || (a.chain < b.chain ? 1 : -1))
})

test('paging gives each matching event once, newest first, whatever the filters', async () => {
  const [{ tenant, reviewer, agent }, other] = worlds as [(typeof worlds)[0], (typeof worlds)[0]]
  const { toolId } = all.find((event) => event.chain === tenant && event.type === 'tool.approved')!
  const [from, to] = [all[150]!.at, all[40]!.at]
  const cases: [object, (event: (typeof all)[0]) => boolean][] = [
    [{}, () => true],
    [{ tenant: [tenant, other.tenant] }, ({ chain }) => chain === tenant || chain === other.tenant],
    [{ tenant: INSTANCE_CHAIN }, ({ chain }) => chain === INSTANCE_CHAIN],
    [{ tool: toolId }, (event) => event.toolId === toolId],
    [{ tool: 'waiting', type: 'call.finished' }, ({ tool, type }) => tool === 'waiting' && type === 'call.finished'],
    [{ actor: reviewer.email.toUpperCase() }, ({ actor }) => actor.id === reviewer.id],
    [{ actor: agent.id }, ({ actor }) => actor.id === agent.id],
    [{ actor: 'agent' }, ({ actor }) => actor.name === 'agent'],
    [{ outcome: 'refused' }, ({ outcome }) => outcome === 'refused'],
    [{ outcome: 'ok', from, to }, ({ outcome, at }) => outcome === 'ok' && at >= from && at < to],
    [{ from: to.slice(0, 10), to: to.slice(0, 10) }, ({ at }) => at.startsWith(to.slice(0, 10))],
  ]
  for (const [filters, matches] of cases) {
    expect(all.some(matches), JSON.stringify(filters)).toBe(true)
    expect(await everyPage(OPERATOR, filters), JSON.stringify(filters)).toEqual(all.filter(matches))
  }
  await expect(findEvents(OPERATOR, { from: '01/02/2027' })).rejects.toThrow('Give a day or a time')
})

test('a person sees only the logs that they may read', async () => {
  const [own, other] = worlds as [(typeof worlds)[0], (typeof worlds)[0]]
  expect(await everyPage(own.reviewer, {})).toEqual(all.filter(({ chain }) => chain === own.tenant))
  const foreignTool = all.find((event) => event.chain === other.tenant && event.toolId)!.toolId
  for (const filters of [
    { tenant: other.tenant },
    { tenant: INSTANCE_CHAIN },
    { tool: foreignTool },
    { actor: other.agent.id },
  ])
    expect(await everyPage(own.reviewer, filters)).toEqual([])
  expect((await findChainStates(own.reviewer)).map(({ chain }) => chain)).toEqual([own.tenant])
  await expect(findEvents(own.member, {})).rejects.toMatchObject({ code: 'forbidden' })
})

test("no token, not even an instance admin's, reaches the instance's log or key", async () => {
  const { secret } = await makeToken(await makePerson('admin'), worlds[0]!.tenant, ['inspect'])
  const routes = ['GET export', 'GET events', 'GET checkpoints', 'POST verify', 'POST prune', 'POST rotate-key']
  for (const [method, route] of routes.map((each) => each.split(' '))) {
    const ask = (headers = {}) => fetch(`${config().url}/api/v1/audit/${route}`, { method, headers })
    expect([(await ask()).status, (await ask({ authorization: `Bearer ${secret}` })).status]).toEqual([401, 403])
  }
})

test('a follower gets every event once, in order', async () => {
  const { tenant, reviewer } = worlds[1]!
  const seen: AuditEvent[] = []
  for (let cursor = 0, more = true; more; ) {
    const { items, nextCursor } = await followLog(reviewer, tenant, { cursor, limit: 25 })
    seen.push(...items)
    more = nextCursor > cursor
    cursor = nextCursor
  }
  expect(seen).toEqual(await eventsOf(tenant))
})

test('a follower that is ahead of the log, as after a restore, is told so', async () => {
  const { tenant, reviewer } = worlds[1]!
  const cursor = (await eventsOf(tenant)).length + 1
  await expect(followLog(reviewer, tenant, { cursor })).rejects.toMatchObject({ code: 'conflict' })
})

test('a call names its approvers, and a start with no finish reads "outcome unknown", signed or not', async () => {
  const { tenant, reviewer, agent, publish } = await makeTenant()
  const tool = await publish()
  const approvalSeq = (await eventsOf(tenant)).at(-1)!.seq
  const call = { toolId: tool.id, tool: tool.name, revisionHash: tool.hash, approvalSeq, argumentsDigest: '' }
  const record = async (draft: object) =>
    (await recordCall(tenant, { actor: eventActor(agent), draft: draft as never })) as number
  const start = () => record({ type: 'call.started', ...call })
  const finish = (startedSeq: number) =>
    record({ type: 'call.finished', ...call, startedSeq, outcome: 'ok', effects: [] })
  const unknown = async (filters: object) =>
    (await findEvents(reviewer, filters)).items
      .filter(({ outcome }) => outcome === 'unknown')
      .map(({ event }) => event.seq)

  const [lost, slow, quick] = [await start(), await start(), await start()]
  await finish(quick)
  expect(await unknown({ type: 'call.started' })).toEqual([slow, lost])
  expect(await findChainStates(reviewer)).toMatchObject([{ uncovered: quick + 1 }])
  await signHeads(tenant)
  expect(await findChainStates(reviewer)).toMatchObject([{ uncovered: 0 }])
  await finish(slow)
  for (const _ of ['before the next checkpoint', 'after it']) {
    for (const filters of [{}, { type: 'call.started' }, { outcome: 'unknown' }])
      expect(await unknown(filters)).toEqual([lost])
    await signHeads(tenant)
  }
  expect((await findEvents(reviewer, { outcome: 'unknown' })).items).toMatchObject([
    {
      sentence: expect.stringMatching(/started a call to get_note .*: outcome unknown\.$/),
      approvedBy: [reviewer.email],
    },
  ])
})
