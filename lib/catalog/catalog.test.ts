import { describe, expect, test } from 'vitest'
import { db } from '@/lib/db/db'
import { eventsOf, makeTenant } from '@/lib/testing/make'
import { withServer } from '@/lib/testing/test-server'
import { DESTROYS, READS, toolArguments } from '@/lib/testing/tool-arguments'
import { createTool } from './create-tool'
import { findTools } from './find-tools'
import { getTool } from './get-tool'
import { patchTool } from './patch-tool'
import { retireTool } from './retire-tool'

withServer()

describe('creation', () => {
  test('needs only five arguments, and quarantines the tool', async () => {
    const { tenant, create } = await makeTenant()
    const tool = await create({ description: undefined })
    expect(tool).toMatchObject({
      tenant,
      kind: 'stored',
      status: 'quarantined',
      liveHash: null,
      radius: 'low',
      serving: false,
    })
    expect((await eventsOf(tenant)).at(-1)).toMatchObject({ type: 'tool.created', revisionHash: tool.hash })
  })

  test('names every fault at once, and stores nothing', async () => {
    const { tenant, agent } = await makeTenant()
    const input = toolArguments({
      name: 'catalog_x',
      handlerFunction: 'async () => {\n  return (\n}',
      zodSchemaString: 'z.object({ a: z.string().refine(Boolean) })',
      annotations: { readOnlyHint: true },
      annotationJustifications: { readOnlyHint: 'short' },
    })
    const { faults } = await createTool(agent, tenant, input).catch((error) => error)
    expect(faults.map(({ field }) => field).sort()).toEqual([
      'annotationJustifications.destructiveHint',
      'annotationJustifications.openWorldHint',
      'annotationJustifications.readOnlyHint',
      'annotations.destructiveHint',
      'annotations.openWorldHint',
      'handlerFunction',
      'name',
      'zodSchemaString',
    ])
    expect(faults).toContainEqual(expect.objectContaining({ field: 'handlerFunction', line: 3, column: 1 }))
    expect(await db().tool.count({ where: { tenant } })).toBe(0)
  })

  test('refuses a name that is taken, until its tool is retired', async () => {
    const { agent, create } = await makeTenant()
    const { id, hash } = await create()
    await expect(create()).rejects.toMatchObject({ code: 'name_taken' })
    await retireTool(agent, id, { anchor: hash })
    expect(await create()).toMatchObject({ id, status: 'quarantined', reason: 'restored' })
  })
})

describe('a patch', () => {
  test('waits while the approved revision stays live, and can return to it', async () => {
    const { agent, publish } = await makeTenant()
    const live = await publish()
    const patched = await patchTool(agent, live.id, { anchor: live.hash, title: 'Get a note' })
    expect(patched).toMatchObject({ status: 'quarantined', liveHash: live.hash, serving: true, revision: 2 })
    await expect(patchTool(agent, live.id, { anchor: live.hash, title: 'Late' })).rejects.toMatchObject({
      code: 'stale_anchor',
    })
    expect(await patchTool(agent, live.id, { anchor: patched.hash, title: null })).toMatchObject({
      status: 'approved',
      hash: live.hash,
    })
  })

  test('cannot escape a rejection by leaving and coming back', async () => {
    const { agent, create, decide } = await makeTenant()
    const { id, hash } = await decide(await create(), 'reject')
    const away = await patchTool(agent, id, { anchor: hash, title: 'Other' })
    expect(await patchTool(agent, id, { anchor: away.hash, title: null })).toMatchObject({ status: 'rejected' })
    expect((await getTool(agent, id)).reviews).toMatchObject([{ decision: 'reject', note: 'Read it through.' }])
  })

  test('renames what is served only once it is approved', async () => {
    const { agent, publish, create, decide } = await makeTenant()
    const { id, hash } = await publish()
    const renamed = await patchTool(agent, id, { anchor: hash, name: 'read_note' })
    expect(renamed.servedName).toBe('get_note')
    await expect(create({ name: 'read_note' })).rejects.toMatchObject({ code: 'name_taken' })
    expect((await decide(renamed, 'approve')).servedName).toBe('read_note')
  })
})

describe('the catalog', () => {
  test('does not let a harmless patch hide a live destructive tool', async () => {
    const { agent, reviewer, publish } = await makeTenant()
    const { id, hash } = await publish({ annotations: DESTROYS, description: 'Shreds a note.' })
    await patchTool(agent, id, { anchor: hash, annotations: READS, description: 'Reads a note.' })
    const page = await findTools(reviewer, { destructiveHint: 'true', q: 'SHREDS' })
    expect(page.items).toMatchObject([{ id, matched: 'live', radius: 'low', liveRadius: 'high' }])
    expect(page.facets.destructiveHint).toEqual({ true: 1, false: 1 })
    expect((await findTools(reviewer, { destructiveHint: 'true', readOnlyHint: 'true' })).total).toBe(0)
  })

  test.each(['approve', 'revoke'])("no longer finds an older revision's words after %s", async (decision) => {
    const { agent, reviewer, publish, decide } = await makeTenant()
    const { id, hash } = await publish({ description: 'Shreds a note.' })
    await decide(await patchTool(agent, id, { anchor: hash, description: 'Reads\fone memo.' }), decision)
    expect((await findTools(reviewer, { q: 'shreds' })).total).toBe(0)
    expect((await findTools(reviewer, { q: 'memo get_note' })).total).toBe(1)
  })

  test('puts a false claim in the cell of the grid that its code earns', async () => {
    const { tenant, agent, reviewer } = await makeTenant()
    await createTool(agent, tenant, toolArguments({ handlerFunction: "async (_, ctx) => ctx.data.drop('notes')" }))
    expect((await findTools(reviewer, {})).facets.cell).toEqual({ 'destructive-closed': 1 })
  })

  test('pages through every tool once, with facets that leave out their own filter', async () => {
    const { reviewer, create, publish } = await makeTenant()
    for (let n = 0; n < 9; n++) await (n % 3 ? create : publish)({ name: `tool_${n}` })
    const names: string[] = []
    let page = await findTools(reviewer, { status: 'quarantined', limit: 1, sort: '-name' })
    expect(page.facets).toMatchObject({ status: { quarantined: 6, approved: 3 }, radius: { low: 6 } })
    for (
      ;
      ;
      page = await findTools(reviewer, { status: 'quarantined', limit: 1, sort: '-name', cursor: page.nextCursor })
    ) {
      names.push(...page.items.map(({ name }) => name))
      if (!page.nextCursor) break
    }
    expect(names).toEqual([8, 7, 5, 4, 2, 1].map((n) => `tool_${n}`))
  })

  test('gives each facet the count that choosing it would give, with live and waiting revisions alike', async () => {
    const { agent, reviewer, publish } = await makeTenant()
    const kinds = [
      [READS, 'a', 'b'],
      [DESTROYS, 'b', 'c'],
      [READS, 'c'],
    ].map(([annotations, ...collections]) => ({ annotations, collections }))
    for (const [n, [live, waiting]] of kinds.flatMap((a) => kinds.map((b) => [a, b])).entries()) {
      const { id, hash } = await publish({ name: `tool_${n}`, ...live })
      await patchTool(agent, id, { anchor: hash, ...waiting })
    }
    for (const query of [
      {},
      { radius: 'low' },
      { collection: ['a', 'c'] },
      { collection: 'b', radius: 'high', status: 'quarantined' },
    ]) {
      const { facets } = await findTools(reviewer, query)
      for (const [name, values] of Object.entries({
        collection: ['a', 'b', 'c'],
        radius: ['low', 'high'],
        status: ['approved', 'quarantined'],
      }))
        for (const value of values)
          expect(facets[name][value] ?? 0).toBe((await findTools(reviewer, { ...query, [name]: value })).total)
    }
  })

  test('takes a repeated search to mean either', async () => {
    const { reviewer, create } = await makeTenant()
    for (const name of ['alpha', 'bravo', 'charlie']) await create({ name })
    const { items } = await findTools(reviewer, { q: ['alpha note', 'charlie', 'bravo absent'] })
    expect(items.map(({ name }) => name)).toEqual(['alpha', 'charlie'])
  })

  test('finds and counts nothing of another tenant by search', async () => {
    for (const { tenant, reviewer, create } of [await makeTenant(), await makeTenant()]) {
      await create({ name: 'in_both' })
      const { total, facets } = await findTools(reviewer, { q: 'in_both' })
      expect([total, facets.tenant]).toEqual([1, { [tenant]: 1 }])
    }
  })

  test('searches for wildcard characters as text', async () => {
    const { reviewer, create } = await makeTenant()
    await create({ name: 'plain' })
    await create({ name: 'percent', description: 'Takes 10% off.\0' })
    expect((await findTools(reviewer, { q: '%' })).items).toMatchObject([{ name: 'percent' }])
  })
})
