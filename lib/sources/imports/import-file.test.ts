import { createHash } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { withToken } from '@/e2e/support/rest'
import { findTools } from '@/lib/catalog/find-tools'
import { getTool } from '@/lib/catalog/get-tool'
import { db } from '@/lib/db/db'
import { config } from '@/lib/runtime/config'
import { eventsOf, makePerson, makeTenant, makeToken } from '@/lib/testing/make'
import { withServer } from '@/lib/testing/test-server'
import { toolArguments } from '@/lib/testing/tool-arguments'
import { importFile } from './import-file'
import { previewImport } from './preview-import'

withServer()

const tool = (name: string, more: object = {}) => ({ name, inputSchema: { type: 'object' }, ...more })
const upload = (file: unknown, park?: string[]) => async () => ({ bytes: Buffer.from(JSON.stringify(file)), park })

async function setUp() {
  const made = await makeTenant()
  const { agent, tenant } = made
  const load = (file: unknown, source = 'files') => importFile(agent, tenant, { source }, upload(file))
  const all = async (query = {}) => (await findTools(agent, { tenant, limit: 1000, ...query })).items
  const get = async (name: string) => getTool(agent, (await all()).find((each) => each.name === name)!.id)
  return { ...made, load, all, get }
}

describe('a catalog imported again', () => {
  const schema = { type: 'object', properties: { a: { type: 'string' }, b: {} }, required: ['a', 'b'] }
  const reordered = { required: ['b', 'a'], properties: { b: {}, a: { type: 'string' } }, type: 'object' }

  test.each([
    ['keys and `required` in another order', { inputSchema: reordered }, 'unchanged'],
    ['a default hint spelled out', { annotations: { readOnlyHint: false } }, 'unchanged'],
    ['nulls', { annotations: { title: null }, description: null, outputSchema: null }, 'unchanged'],
    ['a field that is not served', { execution: { taskSupport: 'optional' } }, 'unchanged'],
    ['a flipped hint', { annotations: { destructiveHint: false } }, 'changed'],
    ['text under _meta', { _meta: { note: 'new' } }, 'changed'],
    [
      "a parameter's description",
      { inputSchema: { ...schema, properties: { ...schema.properties, b: { description: 'B' } } } },
      'changed',
    ],
  ])('with %s', async (_, edit, outcome) => {
    const { load } = await setUp()
    await load([tool('a', { inputSchema: schema, annotations: {} })])
    expect(await load([tool('a', { inputSchema: schema, ...edit })])).toMatchObject({ added: 0, [outcome]: 1 })
  })

  test('with a justification that no reviewer is shown, is unchanged', async () => {
    const { load } = await setUp()
    const file = (idempotentHint: string) => {
      const annotationJustifications = { ...toolArguments().annotationJustifications, idempotentHint }
      return [tool('a', { annotationJustifications }), toolArguments({ annotationJustifications })]
    }
    await load(file('It can be repeated.'))
    expect(await load(file('Something else again.'))).toMatchObject({ unchanged: 2 })
  })

  test('retires what is left out, restores what returns, and logs only news', async () => {
    const { load, get, tenant } = await setUp()
    await load([tool('a'), tool('b')])
    expect(await load(tool('c'))).toMatchObject({ added: 1, removed: 0 })
    expect(await load({ tools: [tool('a')] })).toMatchObject({ unchanged: 1, removed: 2 })
    expect((await get('b')).status).toBe('retired')
    expect(await load([tool('a'), tool('b')])).toMatchObject({ added: 1, unchanged: 1, removed: 0 })
    expect(await load([tool('a'), tool('b')])).toMatchObject({ unchanged: 2, changeSetId: null })
    expect((await eventsOf(tenant)).filter(({ type }) => type === 'source.imported')).toHaveLength(4)
  })

  test('never approves a change by repeating it', async () => {
    const { load, get, decide } = await setUp()
    await load([tool('a')])
    await decide(await get('a'), 'approve')
    for (const _ of [1, 2]) await load([tool('a', { description: 'Something else.' })])
    expect(await get('a')).toMatchObject({ status: 'quarantined', liveHash: null })
  })
})

test('odd but sound tools go in as they are', async () => {
  const { load, get } = await setUp()
  const inputSchema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    type: 'object',
    definitions: { id: { type: 'string' } },
    properties: { id: { $ref: '#/definitions/id' } },
  }
  const description = 'Runs {app="x"} |= "error" \0'
  const file = [
    tool('Query the logs', { inputSchema, description, annotations: null }),
    tool('b', { description: null }),
  ]
  expect(await load(file)).toMatchObject({ added: 2, refused: [] })
  expect(await get('Query the logs')).toMatchObject({ kind: 'imported', definition: { inputSchema, description } })
})

test('a bad tool is refused by name, stops being live, and is not removed', async () => {
  const { load, get, decide } = await setUp()
  await load([tool('a'), tool('typeless')])
  await decide(await get('typeless'), 'approve')
  const changes = await load([
    ...[tool('a'), tool('a'), tool('typeless', { inputSchema: {} }), 7, tool('nul\0')],
    ...[tool('twice'), tool('twice', { title: 'Other' }), tool('half', { title: '\ud800' })],
    ...[
      tool('hint', { annotations: { readOnlyHint: 'true' } }),
      tool('async', { inputSchema: { type: 'object', $async: true } }),
    ],
  ])
  expect(changes).toMatchObject({ added: 0, unchanged: 1, removed: 0 })
  expect(changes.refused.map(({ name }) => name)).toEqual([
    'typeless',
    '#4',
    'nul\ufffd',
    'twice',
    'half',
    'hint',
    'async',
  ])
  expect(await get('typeless')).toMatchObject({ status: 'quarantined', reason: 'refused', liveHash: null })
})

test("a handler becomes a stored tool of the file's source alone, and stays when left out", async () => {
  const { load, get, create, agent } = await setUp()
  await create({ name: 'mine' })
  const file = [toolArguments(), toolArguments({ name: 'mine' }), toolArguments({ name: 'bare', annotations: {} })]
  expect(await load(file)).toMatchObject({ added: 1, refused: [{ name: 'bare' }, { name: 'mine' }] })
  expect(await get('get_note')).toMatchObject({ kind: 'stored', source: 'files', author: { id: agent.id } })
  expect(await load([toolArguments({ title: 'Theirs' })], 'other')).toMatchObject({ changed: 0, refused: [{}] })
  expect(await load([toolArguments({ title: 'Note' })])).toMatchObject({ changed: 1 })
  expect(await load({ tools: [] })).toMatchObject({ removed: 0 })
})

test('a submission adds justifications, which later catalogs keep', async () => {
  const { load, get } = await setUp()
  const entry = { annotations: { readOnlyHint: true }, justifications: { read_only_justification: 'It lists bots.' } }
  await load([tool('a'), tool('b')])
  const changes = await load({ tools: { a: entry, unknown: entry } })
  expect(changes).toMatchObject({ added: 0, changed: 1, removed: 0, refused: [{ name: 'unknown' }] })
  expect(await load([tool('a'), tool('b')])).toMatchObject({ unchanged: 2 })
  const rules = async () => (await get('a')).findings.map(({ rule }) => rule)
  expect(await rules()).toContain('submission-hints-differ')

  await load([tool('a', { annotations: { readOnlyHint: true } })])
  expect((await get('a')).claims.readOnlyHint.justification).toBe('It lists bots.')
  expect(await rules()).not.toContain('submission-hints-differ')
})

test('a refused file and a preview store nothing', async () => {
  const { load, agent, tenant } = await setUp()
  const before = await eventsOf(tenant)
  await expect(load({ hello: 'world' })).rejects.toMatchObject({ status: 422 })
  const twins = ['a', 'b'].map((name) => tool(name, { description: 'Lists every open order.' }))
  const preview = await previewImport(agent, tenant, { source: 'files' }, upload(twins))
  expect(preview).toMatchObject({ added: 2, tools: [{ name: 'a', outcome: 'added', radius: 'critical' }, {}] })
  expect(preview.tools[0]?.findings).toContainEqual({ rule: 'too-alike', severity: 'low' })
  expect(await eventsOf(tenant)).toEqual(before)
  expect(await db().source.count({ where: { tenant } })).toBe(0)
})

test('only its owner or a reviewer imports into a source, and only a reviewer parks', async () => {
  const { load, all, agent, tenant, reviewer } = await setUp()
  await load([tool('a')])
  const stranger = await makePerson('member', tenant)
  const { actor: strangersToken } = await makeToken(stranger, tenant, ['author'])
  const file = [tool('a'), tool('b'), tool('c')]
  for (const actor of [stranger, strangersToken]) {
    await expect(importFile(actor, tenant, { source: 'files' }, upload(file))).rejects.toMatchObject({ status: 403 })
  }
  await expect(importFile(agent, tenant, { source: 'files' }, upload(file, ['b']))).rejects.toMatchObject({
    status: 403,
  })
  await importFile(reviewer, tenant, { source: 'files' }, upload(file, ['b']))
  expect((await all({ status: 'parked' })).map(({ name }) => name)).toEqual(['b'])
  expect((await eventsOf(tenant)).at(-1)).toMatchObject({ type: 'source.imported', added: 2, waiting: 1 })
})

test('two long imports at once end as one after the other', async () => {
  const { load, all } = await setUp()
  const list = (title: string) =>
    Array.from({ length: 250 }, (_, n) => tool(n < 240 ? `t${n}` : `${title}${n}`, { title }))
  const results = await Promise.all([load(list('x')), load(list('y'))])
  const counts = results.map(({ added, changed, removed }) => [added, changed, removed].join())
  expect(counts.sort()).toEqual(['10,240,10', '250,0,0'])
  const waiting = await all({ status: 'quarantined' })
  expect([waiting.length, new Set(waiting.map(({ title }) => title)).size]).toEqual([250, 1])
})

test('over REST, with a checksum or as a form', async () => {
  const { tenant, secret } = await setUp()
  const rest = withToken(config().url, secret)
  const [path, file] = [`/api/v1/tenants/${tenant}/imports?source=files`, JSON.stringify([tool('a')])]
  expect((await rest.raw('POST', `${path}&sha256=${'0'.repeat(64)}`, file)).status).toBe(422)
  expect(await rest('POST', `${path}&sha256=${createHash('sha256').update(file).digest('hex')}`, file)).toMatchObject({
    added: 1,
  })

  const body = new FormData()
  body.set('file', new Blob([file]))
  const response = await fetch(config().url + path, { method: 'POST', headers: rest.credentials, body })
  expect(await response.json()).toMatchObject({ unchanged: 1 })
})
