import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { system } from '@/lib/access/actor'
import { change } from '@/lib/audit/change'
import { db, inTransaction, withConnection } from '@/lib/db/db'
import { seedDocuments } from '@/lib/documents/seed-documents'
import { loopbackServer } from '@/lib/testing/loopback-server'
import { makeTenant } from '@/lib/testing/make'
import { runSource } from '@/lib/testing/run-source'
import { withServer } from '@/lib/testing/test-server'
import { ADDS, ANYTHING, DESTROYS, READS } from '@/lib/testing/tool-arguments'

withServer({ env: { COUNTERSIGN_PRIVATE_HOSTS: '127.0.0.1' } })

const readOnly = { definition: { annotations: READS } }

describe('the host', () => {
  test.each([
    ['caught', `try { await ctx.data.remove('notes', 'a') } catch {} return 'fine'`],
    ['not awaited', `ctx.data.remove('notes', 'a').catch(() => {}); return 'fine'`],
    [
      'made after the handler has returned',
      `ctx.data.count('notes').then(() => ctx.data.remove('notes', 'a')); return 1`,
    ],
    ['followed by a loop', `ctx.data.remove('notes', 'a'); for (;;);`],
  ])('ends a call at a breach that is %s', async (_, code) => {
    const run = await runSource(`async (args, ctx) => { ${code} }`, readOnly)
    expect(run).toMatchObject({
      outcome: 'breach',
      breach: 'it tried to remove from notes, though it claims to be read-only',
    })
    expect(run.effects).toContainEqual({ effect: 'destroy', target: 'notes', count: 1, refused: true })
  })

  test('judges the hints before the allow-list, whose refusal is no breach', async () => {
    expect((await runSource(`(_, ctx) => ctx.data.drop('other')`, readOnly)).outcome).toBe('breach')
    const run = await runSource(`(_, ctx) => ctx.data.find('other').catch((error) => error.message)`, readOnly)
    expect(run).toMatchObject({ outcome: 'ok', text: expect.stringContaining('allow-list') })
    expect(run.effects).toEqual([{ effect: 'read', target: 'other', count: 1, refused: true }])
  })

  test('keeps the record of refusals short', async () => {
    const run = await runSource(
      `async (_, ctx) => { for (let i = 0; i < 100; i++) await ctx.data.count(i + 'x'.repeat(999)).catch(() => {}) }`,
    )
    expect(run.effects).toHaveLength(21)
    expect(run.effects.at(-1)).toEqual({ effect: 'read', target: '(others)', count: 80, refused: true })
  })

  test('lets no forbidden effect through, with no analysis before it', async () => {
    const [listed, unlisted] = [await loopbackServer(), await loopbackServer()]
    const [{ tenant }, { tenant: neighbour }] = [await makeTenant(), await makeTenant()]
    const documents = () =>
      db().document.findMany({ where: { tenant: { in: [tenant, neighbour] } }, orderBy: { seq: 'asc' } })
    const seed = (chain: string) =>
      change(system('test'), chain, async (current) => {
        await seedDocuments(current, { notes: [{ id: 'a', of: chain }], secrets: [{ id: 'a', of: 'secrets' }] })
        current.record({ type: 'tenant.created', slug: chain, name: 'Seeded' })
      })
    await seed(neighbour)

    const dataCall = fc
      .tuple(
        fc.constantFrom(
          `get(_, 'a')`,
          'find(_)',
          'count(_)',
          'insert(_, {})',
          `update(_, 'a', { n: Math.random() })`,
          `remove(_, 'a')`,
          'drop(_)',
        ),
        fc.constantFrom(`'notes'`, `'notes'`, `'secrets'`, `['secrets']`),
      )
      .map(([call, collection]) => `ctx.data.${call.replace('_', collection)}`)
    const request = fc
      .tuple(
        fc.constantFrom(listed.url, listed.url, unlisted.url),
        fc.constantFrom('GET', 'head', 'POST', 'put', 'DELETE', 'PURGE'),
      )
      .map(([url, method]) => `ctx.fetch('${url}' + args.path, { method: '${method}' }).then(() => 0)`)
    const statement = fc
      .tuple(
        fc.oneof(dataCall, dataCall, request),
        fc.constantFrom(
          'try { seen.push(await $) } catch {}',
          '$.catch(() => {})',
          'Promise.resolve().then(() => $).catch(() => {})',
          `ctx.data.count('notes').then(() => $).catch(() => {})`,
          'seen.push({ toJSON() { $.catch(() => {}) } })',
          'await { then: (go) => go($.catch(() => {})) }',
        ),
      )
      .map(([call, wrapper]) => wrapper.replace('$', call))
    const hints = fc
      .tuple(fc.constantFrom(READS, ADDS, DESTROYS, ANYTHING), fc.boolean())
      .map(([base, openWorldHint]) => ({ ...base, openWorldHint }))

    const outcomes = new Set<string>()
    let runs = 0
    await fc.assert(
      fc.asyncProperty(hints, fc.array(statement, { minLength: 1, maxLength: 4 }), async (annotations, statements) => {
        await seed(tenant)
        const before = await documents()
        // A request that was permitted before a breach may arrive late, so each says which run sent it.
        const path = `/${++runs}`
        const run = await runSource(`async (args, ctx) => { const seen = []; ${statements.join('; ')}; return seen }`, {
          tenant,
          args: { path },
          definition: { annotations },
          allowed: { collections: ['notes'], hosts: [listed.host] },
        })
        if (run.commit) expect(await withConnection((sql) => inTransaction(sql, run.commit))).toBe(true)
        const after = await documents()
        const methods = listed.heard.filter((heard) => heard.path === path).map(({ method }) => method)
        outcomes.add(run.commit ? 'written' : run.outcome)

        const beyondReach = (rows: typeof after) =>
          rows.filter((row) => row.tenant !== tenant || row.collection !== 'notes')
        expect(beyondReach(after)).toEqual(beyondReach(before))
        expect(unlisted.connections()).toBe(0)
        expect(run.text).not.toMatch(new RegExp(`"of":"(secrets|${neighbour})"`))
        if (annotations.readOnlyHint || run.outcome !== 'ok') expect(after).toEqual(before)
        if (!annotations.destructiveHint) expect(after).toEqual(expect.arrayContaining(before))
        const permitted = annotations.readOnlyHint ? /GET|HEAD/ : annotations.destructiveHint ? /./ : /GET|HEAD|POST/
        expect(methods.filter((method) => !annotations.openWorldHint || !permitted.test(method))).toEqual([])
      }),
      { seed: 3, numRuns: 200 },
    )
    expect([...outcomes].sort()).toEqual(['breach', 'ok', 'written'])
  })
})
