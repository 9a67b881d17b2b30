import { describe, expect, test, vi } from 'vitest'
import { judge } from '@/lib/analysis/judge'
import { admit } from '@/lib/calls/admit'
import { callTool } from '@/lib/calls/call-tool'
import { patchTool } from '@/lib/catalog/patch-tool'
import { retireTool } from '@/lib/catalog/retire-tool'
import { db } from '@/lib/db/db'
import { readCreation } from '@/lib/definition/read-creation'
import { judgeOne } from '@/lib/judging/judge-each'
import { loopbackServer } from '@/lib/testing/loopback-server'
import { eventsOf, makeTenant } from '@/lib/testing/make'
import { withServer } from '@/lib/testing/test-server'
import { ADDS, ANYTHING, DESTROYS, toolArguments } from '@/lib/testing/tool-arguments'

vi.mock('@/lib/judging/judge-each', { spy: true })
withServer({ env: { COUNTERSIGN_PRIVATE_HOSTS: '127.0.0.1' } })

async function library() {
  const made = await makeTenant()
  const call = async (name: string, args = {}) => {
    const { content, isError } = await callTool(await admit(made.secret, made.tenant), { name, args })
    return { text: (content[0] as { text: string }).text, isError }
  }
  const stored = async (collection: string) =>
    (await db().document.findMany({ where: { tenant: made.tenant, collection } })).map(({ body }) => JSON.parse(body))
  const publish = (tool: object) => made.publish({ collections: ['items', 'loans', 'notes'], ...tool })
  return { ...made, publish, call, stored }
}

describe('fifty borrowers at once', () => {
  test.each([
    {
      way: 'updating the item',
      annotations: DESTROYS,
      collection: 'items',
      body: `if ((await ctx.data.get('items', 'scroll')).borrower) return 'taken'
             await ctx.data.update('items', 'scroll', { borrower: id })`,
    },
    {
      way: 'finding no loan and inserting one',
      annotations: ADDS,
      collection: 'loans',
      body: `if ((await ctx.data.find('loans', { where: { item: 'scroll' } })).length > 0) return 'taken'
             await ctx.data.insert('loans', { item: 'scroll', borrower: id })`,
    },
  ])('leave exactly one, by $way', async ({ annotations, collection, body }) => {
    const { publish, call, stored } = await library()
    await publish({
      name: 'add',
      annotations: ADDS,
      handlerFunction: `(_, ctx) => ctx.data.insert('items', { id: 'scroll' })`,
    })
    await publish({
      name: 'borrow',
      annotations,
      handlerFunction: `async ({ id }, ctx) => { ${body}; return 'yours' }`,
    })
    await call('add')

    const answers = (await Promise.all(Array.from({ length: 50 }, (_, n) => call('borrow', { id: `${n}` })))).map(
      ({ text }) => text,
    )
    expect(answers.toSorted()).toEqual([...Array(49).fill('taken'), 'yours'])
    expect(await stored(collection)).toMatchObject([{ borrower: `${answers.indexOf('yours')}` }])
  })
})

describe('a revocation stops a running handler', () => {
  test.each([
    ['before its next request', (url: string) => `await ctx.fetch('${url}/second').catch(() => {})`],
    ['before its commit', () => ''],
  ])('%s', async (_, next) => {
    const { tenant, publish, decide, call, stored } = await library()
    const server = await loopbackServer(async (_, response) => {
      await decide(tool, 'revoke')
      response.end()
    })
    const tool = await publish({
      name: 'slow',
      hosts: [server.host],
      annotations: ANYTHING,
      handlerFunction: `async (_, ctx) => { await ctx.data.insert('notes', {}); await ctx.fetch('${server.url}/first'); ${next(server.url)} }`,
    })
    expect(await call('slow')).toMatchObject({ isError: true, text: expect.stringContaining('lost its permission') })
    expect(server.heard.map(({ path }) => path)).toEqual(['/first'])
    expect(await stored('notes')).toEqual([])
    expect((await eventsOf(tenant)).at(-1)).toMatchObject({ type: 'call.finished', outcome: 'stopped' })
  })
})

test('a breach stays on a tool until a reviewer decides, whatever its author does', async () => {
  const { agent, create, publish, decide, call } = await library()
  // As if the analysis had missed it.
  vi.mocked(judgeOne).mockResolvedValueOnce(judge(readCreation(toolArguments()).definition, 'get_note'))
  const { id, hash } = await publish({ handlerFunction: `(_, ctx) => ctx.data.drop('notes')` })
  await call('get_note')
  const breach = { status: 'quarantined', reason: 'breach', reasonDetail: expect.stringContaining('drop notes') }

  const patched = await patchTool(agent, id, { anchor: hash, title: 'Harmless' })
  expect(patched).toMatchObject(breach)
  await retireTool(agent, id, { anchor: patched.hash })
  const again = await create()
  expect(again).toMatchObject({ id, ...breach })
  expect(await decide(again, 'approve')).toMatchObject({ reason: null, reasonDetail: null })
})
