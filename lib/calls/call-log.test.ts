import { afterEach, expect, test, vi } from 'vitest'
import { eventActor } from '@/lib/audit/event'
import { sql } from '@/lib/db/db'
import { Workspace } from '@/lib/documents/workspace'
import { eventsOf, makeTenant } from '@/lib/testing/make'
import { withServer } from '@/lib/testing/test-server'
import { ADDS } from '@/lib/testing/tool-arguments'
import { admit } from './admit'
import { flushCalls, recordCall, recordCallSoon } from './call-log'
import { callTool } from './call-tool'
import type { CallEntry } from './commit-calls'

withServer()
afterEach(() => vi.restoreAllMocks())

/** Returns a function that moves the clock on. */
function holdClock(): (ms: number) => void {
  const now = performance.now.bind(performance)
  let skipped = 0
  vi.spyOn(performance, 'now').mockImplementation(() => now() + skipped)
  return (ms) => {
    skipped += ms
  }
}

async function setUp() {
  const { tenant, agent } = await makeTenant()
  const entry = (tool: string, commit?: CallEntry['commit']): CallEntry => ({
    actor: eventActor(agent),
    draft: { type: 'call.refused', tool, toolId: null, revisionHash: null, outcome: 'refused', reason: 'unknown' },
    commit,
  })
  const recorded = async () =>
    (await eventsOf(tenant)).flatMap((event) => (event.type === 'call.refused' ? event.tool : []))
  return { tenant, entry, recorded }
}

test("one call's failed writes fail no other call in the same commit", async () => {
  const { tenant, entry, recorded } = await setUp()
  recordCallSoon(tenant, entry('rider'))
  const settled = await Promise.allSettled([
    recordCall(
      tenant,
      entry('before', async () => true),
    ),
    recordCall(
      tenant,
      entry('bad', (run) => run('SELECT 1 / 0').then(() => true)),
    ),
    recordCall(tenant, entry('after')),
  ])
  await flushCalls()
  expect(settled.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled'])
  expect(await recorded()).toEqual(['rider', 'before', 'after'])
})

test('slow writes commit one at a time, in order, and let go of the database between', async () => {
  const { tenant, entry, recorded } = await setUp()
  const skip = holdClock()
  const transactions = new Set<string>()
  const slow = async (run: typeof sql) => {
    const [{ id }] = await run('SELECT pg_current_xact_id()::text AS id')
    transactions.add(id)
    skip(1000)
    return true
  }
  await Promise.all(['a', 'b', 'c'].map((name) => recordCall(tenant, entry(name, slow))))
  expect(transactions.size).toBe(3)
  expect(await recorded()).toEqual(['a', 'b', 'c'])
})

test('a call whose reads take too long to check again ends at a limit, and writes nothing', async () => {
  const { tenant, secret, publish } = await makeTenant()
  await publish({
    annotations: ADDS,
    handlerFunction: `async (_, ctx) => {
      for (let n = 0; n < 20; n++) await ctx.data.find('notes', { where: { n } })
      await ctx.data.insert('notes', {})
    }`,
  })
  const skip = holdClock()
  const { commit } = Workspace.prototype
  vi.spyOn(Workspace.prototype, 'commit').mockImplementation(function (this: Workspace, run) {
    return commit.call(this, (...query) => run(...query).finally(() => skip(500)) as never)
  })
  const result = await callTool(await admit(secret, tenant), { name: 'get_note' })
  expect(result).toMatchObject({ isError: true, content: [{ text: expect.stringContaining('limit of 5 s') }] })
  expect(await sql('SELECT 1 FROM "Document" WHERE tenant = $1', [tenant])).toEqual([])
  expect((await eventsOf(tenant)).at(-1)).toMatchObject({ type: 'call.finished', outcome: 'limit' })
})
