import { describe, expect, test } from 'vitest'
import type { AuditEvent } from '@/lib/audit/event'
import { createTool } from '@/lib/catalog/create-tool'
import { getTool } from '@/lib/catalog/get-tool'
import { patchTool } from '@/lib/catalog/patch-tool'
import { db, sql } from '@/lib/db/db'
import { revokeTokenTools } from '@/lib/incidents/revoke-token-tools'
import { suspendTenant, suspendToken, suspendTool } from '@/lib/incidents/suspend'
import { getOverview } from '@/lib/overview/get-overview'
import { eventsOf, makeTenant, makeToken } from '@/lib/testing/make'
import { withServer } from '@/lib/testing/test-server'
import { ADDS, DESTROYS, toolArguments } from '@/lib/testing/tool-arguments'
import { admit } from './admit'
import { callTool } from './call-tool'
import { forgetArguments } from './kept-arguments'
import { listTools } from './list-tools'
import { revealArguments } from './reveal-arguments'

withServer()

function client(secret: string, tenant: string) {
  return {
    names: async () => (await listTools(await admit(secret, tenant))).tools.map(({ name }) => name),
    call: async (name: string, args = {}) =>
      callTool(await admit(secret, tenant, { recheckedAtCommit: true }), { name, args }),
  }
}

async function setUp() {
  const made = await makeTenant()
  return { ...made, ...client(made.secret, made.tenant) }
}

const says = (text: string) => ({ content: [{ type: 'text', text }] })

describe('the gate', () => {
  test('serves a tool from its approval to its revocation, and only the approved revision', async () => {
    const { tenant, agent, names, call, create, decide } = await setUp()
    const tool = await create({ handlerFunction: "async () => 'first'" })
    expect(await names()).toEqual([])
    await expect(call('get_note')).rejects.toThrow('Unknown tool: get_note')
    await decide(tool, 'approve')
    await patchTool(agent, tool.id, { anchor: tool.hash, handlerFunction: "async () => 'second'" })
    expect(await names()).toEqual(['get_note'])
    expect(await call('get_note')).toMatchObject(says('first'))
    await decide(tool, 'revoke')
    await expect(call('get_note')).rejects.toThrow('Unknown tool: get_note')

    expect((await eventsOf(tenant)).filter(({ type }) => type.startsWith('call.'))).toMatchObject([
      { type: 'call.refused', reason: 'not-approved', toolId: tool.id },
      {
        type: 'call.finished',
        outcome: 'ok',
        revisionHash: tool.hash,
        actor: { id: agent.id, owner: { id: agent.owner.id } },
      },
      { type: 'call.refused', reason: 'not-approved' },
    ])
    const { days, totals } = await getOverview(agent, tenant)
    expect(days.at(-1)).toMatchObject({ calls: 1, refusals: 2 })
    expect(totals).toMatchObject({ tools: 1, serving: 0, idle: 0 })
  })

  test.each([
    [['read'], {}, ['reader']],
    [['write'], {}, ['destroyer', 'writer']],
    [['read', 'write'], { maxRadius: 'medium' }, ['reader', 'writer']],
    [['read', 'write'], { tools: ['writer'] }, ['writer']],
    [['read', 'write'], { sources: ['elsewhere'] }, []],
    [['author', 'inspect'], {}, []],
  ] as const)('lets a token with %j and caps %j see and call only %j', async (scopes, caps, allowed) => {
    const { tenant, member, publish } = await makeTenant()
    await publish({ name: 'reader' })
    await publish({ name: 'writer', annotations: ADDS })
    await publish({ name: 'destroyer', annotations: DESTROYS })
    const { names, call } = client((await makeToken(member, tenant, [...scopes], { caps })).secret, tenant)
    expect(await names()).toEqual(allowed)
    for (const name of ['reader', 'writer', 'destroyer']) {
      expect(
        await call(name).then(
          () => 'ran',
          ({ code }) => code,
        ),
      ).toBe(allowed.includes(name as never) ? 'ran' : 'not_found')
    }
  })

  test('holds a token to its rate, and to its tenant', async () => {
    const { tenant, member, publish } = await makeTenant()
    await publish()
    const { secret } = await makeToken(member, tenant, ['read'], { caps: { callsPerMinute: 3 } })
    const settled = await Promise.allSettled(Array.from({ length: 5 }, () => client(secret, tenant).call('get_note')))
    expect(settled.flatMap((each) => (each.status === 'rejected' ? [each.reason.code] : []))).toEqual([
      'rate_limited',
      'rate_limited',
    ])
    await expect(admit(secret, (await makeTenant()).tenant)).rejects.toMatchObject({ status: 404 })
  })

  test('fills in defaults, and answers bad arguments without running the handler', async () => {
    const { tenant, call, publish } = await setUp()
    await publish({
      zodSchemaString: 'z.object({ n: z.number().default(7) })',
      handlerFunction: 'async ({ n }) => `n is ${n}`',
    })
    expect(await call('get_note')).toMatchObject(says('n is 7'))
    expect(await call('get_note', { n: 'x' })).toEqual({
      ...says('Invalid arguments: arguments.n must be number.'),
      isError: true,
    })
    expect(JSON.stringify(await call('get_note', { pad: 'x'.repeat(2 ** 20) }))).toContain('limit of 1 MiB')
    expect((await eventsOf(tenant)).at(-1)).toMatchObject({ type: 'call.refused', reason: 'arguments' })
  })

  test('does not honour an approval that is put back after its revocation', async () => {
    const { reviewer, call, publish, decide } = await setUp()
    const tool = await publish()
    const approved = await db().tool.findUniqueOrThrow({ where: { id: tool.id } })
    await decide(tool, 'revoke')
    await db().tool.update({ where: { id: tool.id }, data: approved })
    await expect(call('get_note')).rejects.toMatchObject({ code: 'not_found' })
    expect(await getTool(reviewer, tool.id)).toMatchObject({ reason: 'tampered', liveHash: null })
  })

  test('keeps one gapless chain while calls and decisions race', async () => {
    const { tenant, call, publish } = await setUp()
    await publish()
    const calls = Array.from({ length: 60 }, () => call('get_note'))
    await Promise.all([...calls, publish({ name: 'one' }), publish({ name: 'two' })])
    const events = await eventsOf(tenant)
    expect(events.filter(({ type }) => type === 'call.finished')).toHaveLength(60)
    expect(events.map(({ seq, prev }) => [seq, prev]).slice(1)).toEqual(
      events.map(({ seq, hash }) => [seq + 1, hash]).slice(0, -1),
    )
  })
})

describe('in an incident', () => {
  test('suspending a tool, a token or a tenant holds from the next call, and resuming undoes it', async () => {
    const { tenant, agent, reviewer, call, publish } = await setUp()
    const { id } = await publish({ handlerFunction: "async () => 'ran'" })
    const stops = [
      (on: boolean) => suspendTool(reviewer, id, on, {}),
      (on: boolean) => suspendToken(reviewer, tenant, agent.id, on, {}),
      (on: boolean) => suspendTenant(reviewer, tenant, on, {}),
    ]
    for (const suspend of stops) {
      expect(await call('get_note')).toMatchObject(says('ran'))
      await suspend(true)
      await expect(call('get_note')).rejects.toThrow(/Unknown tool|suspended/)
      await suspend(false)
    }
    expect(await call('get_note')).toMatchObject(says('ran'))
  })

  test("a suspended tenant's tokens change nothing, and its people still can", async () => {
    const { tenant, agent, member, reviewer } = await setUp()
    await suspendTenant(reviewer, tenant, true, {})
    await expect(createTool(agent, tenant, toolArguments())).rejects.toThrow('The tenant is suspended')
    expect(await createTool(member, tenant, toolArguments())).toMatchObject({ status: 'quarantined' })
  })

  test("everything that one token wrote is revoked, and nobody else's", async () => {
    const { tenant, agent, member, reviewer, names, publish, decide } = await setUp()
    const carried = await publish({ name: 'carried' })
    await decide(
      await patchTool(member, carried.id, { anchor: carried.hash, title: 'Retitled by a person' }),
      'approve',
    )
    const other = await makeTenant()
    await other.publish()
    expect((await revokeTokenTools(reviewer, tenant, agent.id, {})).revoked).toMatchObject([{ name: 'carried' }])
    expect(await names()).toEqual([])
    expect(await client(other.secret, other.tenant).names()).toEqual(['get_note'])
  })

  test('arguments are kept encrypted, revealed on the record, and forgotten in time', async () => {
    const { tenant, reviewer, call, publish } = await setUp()
    await publish()
    await Promise.all(['alpha', 'bravo\n', 'charlie'].map((id) => call('get_note', { id })))
    const calls: AuditEvent[] = (await eventsOf(tenant)).filter(({ type }) => type === 'call.finished')
    expect(JSON.stringify([calls, await sql('SELECT sealed FROM "CallArguments"')])).not.toContain('charlie')
    const revealed = await Promise.all(calls.map(({ seq }) => revealArguments(reviewer, tenant, seq, {})))
    expect(revealed.map((each) => each.arguments.id).sort()).toEqual(['alpha', 'bravo\n', 'charlie'])
    expect((await eventsOf(tenant)).filter(({ type }) => type === 'call.revealed')).toHaveLength(3)
    await forgetArguments(0)
    await expect(revealArguments(reviewer, tenant, calls[0].seq, {})).rejects.toThrow(/no longer kept/)
  })
})
