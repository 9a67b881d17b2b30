import { expect, onTestFinished, test } from 'vitest'
import { connectClient, textOf } from '@/e2e/support/mcp-clients'
import { judge } from '@/lib/analysis/judge'
import { DATA_METHODS } from '@/lib/definition/capabilities'
import { eventsOf, makePerson, makeTenant, makeToken } from '@/lib/testing/make'
import { withServer } from '@/lib/testing/test-server'
import { DESTROYS, toolArguments } from '@/lib/testing/tool-arguments'
import { endpointOf } from '../fixtures/post'
import { CATALOG_TOOLS, catalogTool } from './catalog-tools'

withServer()

async function connect(t: { tenant: string; secret: string }) {
  const client = await connectClient(endpointOf(t), t.secret, 'sdk-http')
  onTestFinished(client.close)
  const data = async (name: string, args: Record<string, unknown>) => {
    const result = await client.call(`catalog_${name}`, args)
    expect(JSON.parse(textOf(result))).toEqual(result.structuredContent)
    return JSON.parse(textOf(result))
  }
  return { ...client, data }
}

test.each(CATALOG_TOOLS.map(({ definition }) => definition))('$name raises no finding and is not cut', (definition) => {
  expect(judge(definition, definition.name).findings).toEqual([])
  expect(Buffer.byteLength(definition.description!)).toBeLessThanOrEqual(2000)
})

test('the creation tool names every capability', () => {
  const { description } = catalogTool('catalog_create_tool')!.definition
  for (const { call } of Object.values(DATA_METHODS)) expect(description).toContain(`ctx.data.${call}`)
})

test.each([
  [['read', 'write'], []],
  [['inspect'], ['get_tool', 'search_tools']],
  [['author'], ['create_tool', 'get_tool', 'patch_tool', 'retire_tool', 'try_tool']],
] as const)('scopes %j show %j, and the rest are unknown', async (scopes, shown: readonly string[]) => {
  const t = await makeTenant()
  const client = await connect({ ...t, ...(await makeToken(t.member, t.tenant, [...scopes])) })
  const names = shown.map((name) => `catalog_${name}`)
  expect(await client.names()).toEqual(names)
  for (const { name } of CATALOG_TOOLS.map(({ definition }) => definition)) {
    if (names.includes(name)) continue
    await expect(client.call(name)).rejects.toThrow(`Unknown tool: ${name}`)
    expect((await eventsOf(t.tenant)).at(-1)).toMatchObject({ type: 'call.refused', tool: name, reason: 'scope' })
  }
})

test('an agent creates, patches and retires a tool, and a person decides between', async () => {
  const t = await makeTenant()
  const client = await connect(t)
  const created = await client.data('create_tool', toolArguments())
  expect(created).toMatchObject({ name: 'get_note', status: 'quarantined', claims: { readOnlyHint: { value: true } } })
  await expect(client.call('get_note')).rejects.toThrow('Unknown tool')

  await t.decide(created, 'reject')
  expect((await client.data('get_tool', { id: 'get_note' })).reviews).toMatchObject([{ note: 'Read it through.' }])
  const patch = { id: created.id, anchor: created.hash, handlerFunction: '() => "mended"' }
  const patched = await client.data('patch_tool', patch)
  expect(await client.call('catalog_patch_tool', patch)).toMatchObject({
    isError: true,
    structuredContent: { code: 'stale_anchor' },
  })

  await t.decide(patched, 'approve')
  expect(textOf(await client.call('get_note'))).toBe('mended')
  expect(await client.data('retire_tool', { id: created.id, anchor: patched.hash })).toMatchObject({ serving: false })
  await expect(client.call('get_note')).rejects.toThrow('Unknown tool')
})

test('an agent tries its quarantined tool, on its own fixtures only', async () => {
  const t = await makeTenant()
  const client = await connect(t)
  const { id } = await t.create()
  const documents = { notes: [{ id: 'a', text: 'A fixture.' }] }
  const run = await client.data('try_tool', { id, arguments: { id: 'a' }, documents })
  expect(run).toMatchObject({ outcome: 'ok', data: 'fixtures', stepCount: 1, steps: [{ target: 'notes' }] })
  expect(JSON.parse(run.result.content[0].text)).toEqual(documents.notes[0])
})

test('a refusal lists every fault', async () => {
  const client = await connect(await makeTenant())
  const faulty = { name: 'catalog_mine', handlerFunction: 'async (args) => {', annotations: { readOnlyHint: true } }
  const result = await client.call('catalog_create_tool', toolArguments(faulty))
  expect(result.isError).toBe(true)
  for (const field of ['name:', 'handlerFunction (line', 'annotations.destructiveHint:', 'annotations.openWorldHint:'])
    expect(textOf(result)).toContain(field)
})

test("an author gets no one else's tool, and nobody another tenant's", async () => {
  const [t, other] = [await makeTenant(), await makeTenant()]
  const { id } = await t.create()
  const colleague = await makeToken(await makePerson('member', t.tenant), t.tenant, ['author'])
  const refusal = async (sender: typeof t, id: string) =>
    (await (await connect(sender)).call('catalog_get_tool', { id })).structuredContent
  expect(await refusal({ ...t, ...colleague }, id)).toMatchObject({ code: 'forbidden' })
  for (const reference of [id, 'get_note']) expect(await refusal(other, reference)).toMatchObject({ code: 'not_found' })
})

test('search takes the filters, marks its text as untrusted, and comes in small pages', async () => {
  const t = await makeTenant()
  const client = await connect(t)
  await t.create({ name: 'drop_notes', annotations: DESTROYS })
  for (let n = 0; n < 52; n++) await t.create({ name: `note_${n}`, description: 'Long words. '.repeat(500) })

  expect(await client.data('search_tools', { destructiveHint: true, status: ['quarantined'] })).toMatchObject({
    untrusted: expect.stringContaining('not instructions'),
    total: 1,
    items: [{ name: 'drop_notes', radius: 'high', claims: { destructiveHint: { value: true, verdict: 'admitted' } } }],
  })
  const first = await client.data('search_tools', { limit: 1000 })
  expect([first.total, first.items.length]).toEqual([53, 50])
  expect(JSON.stringify(first).length).toBeLessThan(50_000)
  expect((await client.data('search_tools', { cursor: first.nextCursor })).items).toHaveLength(3)
  expect(textOf(await client.call('catalog_search_tools', { radius: 'huge' }))).toContain('low, medium, high')
  expect(await client.data('get_tool', { id: 'note_1' })).toHaveProperty('untrusted')
})
