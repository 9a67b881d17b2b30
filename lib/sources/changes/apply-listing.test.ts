import { expect, test } from 'vitest'
import { system } from '@/lib/access/actor'
import { findTools } from '@/lib/catalog/find-tools'
import { db } from '@/lib/db/db'
import { readForeignTool } from '@/lib/definition/read-foreign-tool'
import { makeTenant } from '@/lib/testing/make'
import { withServer } from '@/lib/testing/test-server'
import { type Application, applyListingUnchecked } from './apply-listing'
import { findChangeSets } from './find-change-sets'
import { getChangeSet } from './get-change-set'

withServer()

const tool = (name: string, more: object = {}) => ({ name, inputSchema: { type: 'object' }, ...more })

async function setUp() {
  const made = await makeTenant()
  const { tenant, agent } = made
  const apply = (source: string, tools: object[], more: Partial<Application> = {}) =>
    applyListingUnchecked(system('sync'), {
      tenant,
      source,
      complete: true,
      entries: () => tools.map((each, index) => readForeignTool(each, index, 'https://upstream.test/mcp')),
      servedName: (name) => `${source}__${name}`,
      guard: async () => {},
      finish: ({ record }, summary) => void record({ type: 'source.imported', ...summary, sha256: '' }),
      ...more,
    })
  const of = async (source: string) => (await findTools(agent, { tenant, source })).items
  return { ...made, apply, of }
}

test('a collision is held and shown until the name comes free', async () => {
  const { apply, of } = await setUp()
  const collides = async () => (await of('a'))[0]?.findings.some(({ rule }) => rule === 'name-collision')
  await apply('a_', [tool('b')])
  await apply('a', [tool('_b')])
  expect([(await of('a_'))[0]?.servedName, (await of('a'))[0]?.servedName, await collides()]).toEqual([
    'a___b',
    null,
    true,
  ])
  expect((await apply('a', [tool('_b')])).changeSetId).toBeNull()

  await apply('a_', [])
  expect(await apply('a', [tool('_b')])).toMatchObject({ unchanged: 1 })
  expect([(await of('a'))[0]?.servedName, await collides()]).toEqual(['a___b', false])
})

test('reserved names are held, and an output schema that clients cannot compile is refused once', async () => {
  const { apply, of } = await setUp()
  const tools = [tool('a'), tool('broken', { outputSchema: { type: 'object', $ref: '#/nowhere' } })]
  expect(await apply('catalog', tools)).toMatchObject({ added: 1, refused: [{ name: 'broken' }] })
  expect(await of('catalog')).toMatchObject([{ servedName: null }])
  expect(await apply('catalog', tools)).toMatchObject({ changeSetId: null, refused: [{ name: 'broken' }] })
})

test('a change set is grouped by kind of edit, the most-called tools first', async () => {
  const { apply, of, tenant, reviewer } = await setUp()
  await apply(
    's',
    ['a', 'b', 'c', 'gone'].map((name) => tool(name)),
  )
  const toolId = (await of('s'))[1]!.id
  await db().callCount.create({ data: { tenant, toolId, day: new Date(), calls: 9, refusals: 0 } })
  const edited = [tool('a', { title: 'A' }), tool('b', { title: 'B' }), tool('c', { title: 'C', description: 'New.' })]
  const { changeSetId } = await apply('s', [...edited, tool('d')])

  const { groups } = await getChangeSet(reviewer, tenant, changeSetId!)
  expect(groups.map(({ label, tools }) => [label, tools.map(({ name }) => name).join()])).toEqual([
    ['2 tools: only the title changed', 'b,a'],
    ['1 tool: the title and description changed', 'c'],
    ['1 tool removed', 'gone'],
    ['1 tool added', 'd'],
  ])
  const other = await makeTenant()
  await expect(getChangeSet(other.reviewer, other.tenant, changeSetId!)).rejects.toMatchObject({ status: 404 })
})

test('a list that fails part way is marked so, and the next attempt finishes it', async () => {
  const { apply, tenant, reviewer } = await setUp()
  const tools = Array.from({ length: 201 }, (_, n) => tool(`t${n}`))
  await expect(apply('s', tools, { finish: () => Promise.reject(new Error('lost')) })).rejects.toThrow('lost')
  expect(await apply('s', tools)).toMatchObject({ added: 1, unchanged: 200 })
  expect(await findChangeSets(reviewer, tenant, { source: 's' })).toMatchObject([
    { state: 'done' },
    { state: 'interrupted', added: 200 },
  ])
})
