import { isDeepStrictEqual } from 'node:util'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { inTransaction, withConnection } from '@/lib/db/db'
import { runSource } from '@/lib/testing/run-source'
import { withServer } from '@/lib/testing/test-server'

withServer()

function store() {
  const tenant = crypto.randomUUID()
  const begin = (body: string, args = {}) => runSource(`async (args, { data }) => { ${body} }`, { tenant, args })
  const commit = (run: Awaited<ReturnType<typeof begin>>) =>
    run.commit ? withConnection((sql) => inTransaction(sql, run.commit)) : true
  const run = async (body: string, args = {}) => {
    const begun = await begin(body, args)
    expect(await commit(begun)).toBe(true)
    return begun.value
  }
  return { begin, commit, run }
}

describe('ctx.data', () => {
  test('behaves as a list in memory does, within a call and across commits', async () => {
    const id = fc.constantFrom('a', 'b', 'c', 'd')
    const fields = fc.record(
      { x: fc.constantFrom(1, '1', null, [1], { p: 1, q: 2 }, { q: 2, p: 1 }), y: fc.boolean() },
      { requiredKeys: [], noNullPrototype: true },
    )
    const operation = fc.oneof(
      { arbitrary: fc.tuple(fc.constantFrom('get', 'remove'), id), weight: 3 },
      {
        arbitrary: fc.tuple(
          fc.constant('insert'),
          fc.tuple(id, fields).map(([id, rest]) => ({ id, ...rest })),
        ),
        weight: 6,
      },
      { arbitrary: fc.tuple(fc.constant('update'), id, fields), weight: 3 },
      {
        arbitrary: fc.tuple(fc.constant('find'), fc.record({ where: fields, limit: fc.nat(3) }, { requiredKeys: [] })),
        weight: 4,
      },
      { arbitrary: fc.tuple(fc.constant('count'), fc.record({ where: fields })), weight: 2 },
      { arbitrary: fc.tuple(fc.constant('drop')), weight: 1 },
    )
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.array(operation, { maxLength: 8 }), { minLength: 3, maxLength: 3 }),
        async (calls) => {
          const { run } = store()
          const list = new Map()
          const matching = (where = {}) =>
            [...list.values()].filter((row) =>
              Object.entries(where).every(([key, value]) => isDeepStrictEqual(row[key], value)),
            )
          const model = {
            get: (id) => list.get(id) ?? null,
            remove: (id) => list.delete(id),
            insert: (row) => (list.has(row.id) ? 'failed' : list.set(row.id, row).get(row.id)),
            update: (id, more) => (list.has(id) ? list.set(id, { ...list.get(id), ...more }).get(id) : 'failed'),
            find: ({ where, limit }) => matching(where).slice(0, limit),
            count: ({ where }) => matching(where).length,
            drop: () => [...list.keys()].filter((id) => list.delete(id)).length,
          }
          for (const operations of [...calls, [['find', {}]]]) {
            const answers = await run(
              `return Promise.all(args.operations.map(([name, ...rest]) => data[name]('notes', ...rest).catch(() => 'failed')))`,
              { operations },
            )
            expect(answers).toEqual(operations.map(([name, ...rest]) => model[name](...rest)))
          }
        },
      ),
      { seed: 11, numRuns: 100 },
    )
  })

  test('keeps and finds any text', async () => {
    const { run } = store()
    const odd = 'a\0b\ud800"\\u0000 {é,😀}'
    const document = { id: odd, [odd]: odd, ['__proto__']: 1 }
    await run(`await data.insert('notes', args.document)`, { document })
    const found = await run(
      `return [await data.get('notes', args.odd), ...await data.find('notes', { where: { [args.odd]: args.odd } })].map((row) => JSON.stringify(row))`,
      { odd },
    )
    expect(found).toEqual(Array(2).fill(JSON.stringify(document)))
    expect(await run(`return data.remove('notes', args.odd)`, { odd })).toBe(true)
    expect(await run(`return data.count('notes')`)).toBe(0)
  })

  test('is sealed between tenants and collections', async () => {
    const [ours, theirs] = [store(), store()]
    await ours.run(`await data.insert('notes', { id: 7, x: 1 })`)
    const look = (name: string) =>
      `return [await data.get('${name}', '7'), await data.count('${name}', { where: { x: 1 } }), await data.drop('${name}')]`
    expect(await theirs.run(look('notes'))).toEqual([null, 0, 0])
    expect(await ours.run(look('items'))).toEqual([null, 0, 0])
    expect(await ours.run(look('notes'))).toEqual([{ id: 7, x: 1 }, 1, 1])
  })

  test.each([
    ['a throw', `throw new Error('no')`],
    ['an error result', `return { content: [], isError: true }`],
  ])('has nothing to commit after %s', async (_, ending) => {
    const run = await store().begin(`await data.insert('notes', {}); ${ending}`)
    expect([run.outcome, run.commit]).toEqual(['error', undefined])
  })

  test.each([
    [`get('notes', 'a')`, `update('notes', 'a', { x: 2 })`, false],
    [`get('notes', 'a')`, `remove('notes', 'a')`, false],
    [`get('notes', 'b')`, `insert('notes', { id: 'b' })`, false],
    [`insert('notes', { id: 'b' })`, `insert('notes', { id: 'b' })`, false],
    [`remove('notes', 'b')`, `insert('notes', { id: 'b' })`, false],
    [`find('notes', { where: { x: 2 } })`, `insert('notes', { x: 2 })`, false],
    [`find('notes')`, `update('notes', 'a', { x: 2 })`, false],
    [`count('notes', { where: { x: 2 } })`, `update('notes', 'a', { x: 2 })`, false],
    [`drop('notes')`, `insert('notes', {})`, false],
    [`get('notes', 'a')`, `insert('notes', {})`, true],
    [`find('notes', { where: { x: 1 } })`, `insert('notes', { x: 2 })`, true],
  ])('after %s, and another call’s %s, commits: %s', async (read, write, commits) => {
    const { begin, commit, run } = store()
    await run(`await data.insert('notes', { id: 'a', x: 1 })`)
    const reader = await begin(`await data.${read}; await data.insert('items', {})`)
    await run(`await data.${write}`)
    expect(await commit(reader)).toBe(commits)
    expect(await run(`return data.count('items')`)).toBe(commits ? 1 : 0)
  })

  test.each([
    [`get('notes')`, 'An id must be a string or a number'],
    [`get(7, 'a')`, 'Name the collection'],
    [`find('notes', { returned: false })`, 'Unrecognized key: "returned"'],
    [`find('notes', { where: { owner: args.owner } })`, 'The field “owner” in `where` is undefined'],
    [`count('notes', { where: { x: 1, owner: { id: args.id } } })`, 'The field “id” in `where` is undefined'],
    [`find('notes', { where: (note) => note.x })`, 'A function cannot be part of a query'],
    [`find('notes', (note) => note.x)`, 'A function cannot be part of a query'],
    [`count('notes', { where: { x: { $gt: 1 } } })`, 'no operators, such as $gt'],
    [`find('notes', { where: { $or: [] } })`, 'no operators, such as $or'],
    [`find('notes', { limit: -1 })`, 'options.limit'],
    [`insert('notes', [])`, 'plain object'],
    [`insert('notes', { id: 'x'.repeat(2000) })`, 'limit of 1024 bytes'],
    [`insert('notes', { text: 'x'.repeat(2 ** 20) })`, 'limit of 1 MiB'],
    [`insert('notes', { nest: JSON.parse('['.repeat(200) + ']'.repeat(200)) })`, 'limit of 100 levels'],
    [`insert('notes', { id: 'a' }); await data.update('notes', 'a', { id: 'b' })`, 'cannot change the id'],
  ])('refuses %s', async (call, cause) => {
    expect((await store().begin(`await data.${call}`)).text).toContain(cause)
  })

  test('refuses a collection’s name that could not be indexed, before it can fail a shared commit', async () => {
    const name = 'x'.repeat(1025)
    const run = await runSource(`(_, ctx) => ctx.data.insert('${name}', {})`, {
      allowed: { collections: [name], hosts: [] },
    })
    expect([run.text, run.commit]).toEqual([expect.stringContaining('limit of 1024 bytes'), undefined])
  })

  test('takes an option that is undefined as absent', async () => {
    const finds = `[await data.count('notes', args.none), (await data.find('notes', { where: args.none, limit: args.none })).length]`
    expect(await store().run(`await data.insert('notes', {}); return ${finds}`)).toEqual([1, 1])
  })

  test('refuses an answer that is too big, and never cuts one short', async () => {
    const { begin, run } = store()
    for (let i = 0; i < 9; i++) await run(`await data.insert('notes', { text: 'x'.repeat(1e6) })`)
    expect((await begin(`await data.find('notes')`)).text).toContain('or 8 MiB')
    expect(await run(`return (await data.find('notes', { limit: 2 })).length`)).toBe(2)
  })
})
