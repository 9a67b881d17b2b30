import vm from 'node:vm'
import { describe, expect, test } from 'vitest'
import { EXTRA_GLOBALS } from '@/lib/definition/capabilities'
import { runSource } from '@/lib/testing/run-source'
import { withServer } from '@/lib/testing/test-server'

withServer()

const evaluate = async (body: string) => (await runSource(`async (args, ctx) => { ${body} }`)).value

describe('the realm', () => {
  test('has the language and the documented globals, and nothing else', async () => {
    const language = Object.getOwnPropertyNames(vm.runInNewContext('globalThis')).filter((name) => name !== 'console')
    const newer = ['Iterator', 'Float16Array', 'SuppressedError', 'DisposableStack', 'AsyncDisposableStack']
    const names: string[] = await evaluate('return Object.getOwnPropertyNames(globalThis)')
    expect(names.filter((name) => ![...language, ...newer].includes(name)).sort()).toEqual([...EXTRA_GLOBALS].sort())
    expect(names).not.toContain('eval')
  })

  test('has working web globals, in UTC', async () => {
    expect(
      await evaluate(`return [
        new URL('../b?x=1 2', 'https://Bücher.example/a/c').href, new URLSearchParams({ a: 'é' }).toString(),
        new TextDecoder().decode(new TextEncoder().encode('é€')), structuredClone({ at: new Date(0) }).at.getHours(),
        atob(btoa('hi')), crypto.randomUUID().length, console.log('unheard') ]`),
    ).toEqual(['https://xn--bcher-kva.example/b?x=1%202', 'a=%C3%A9', 'é€', 0, 'hi', 36, null])
  })

  test.each([
    `Function('return 1')()`,
    `(async () => {}).constructor('return 1')()`,
    `(function* () {}).constructor('yield 1')()`,
    `await import('node:fs')`,
    'Array.prototype.map = null',
    'Object.prototype.toString = null',
    'Object.prototype.extra = 1',
    'Promise.prototype.then = null',
    'globalThis.kept = 1',
    'JSON.parse = null',
    'Error.prepareStackTrace = () => 1',
    'Error.stackTraceLimit = ctx',
    'Object.getPrototypeOf([].values()).next = null',
    'Object.getPrototypeOf(function* () {}).prototype.next = null',
    'Object.getPrototypeOf(new URLSearchParams().keys()).next = null',
    `try { atob('*') } catch (error) { Object.getPrototypeOf(error).kept = 1 }`,
    'ctx.data = null',
    'ctx.data.get = null',
    'ctx.data.get.kept = 1',
    'ctx.fetch.kept = 1',
    'undeclared = 1',
  ])('refuses %s', async (code) => {
    const run = await runSource(`async (args, ctx) => { ${code} }`)
    expect(run).toMatchObject({ outcome: 'error', text: expect.stringMatching(/^(Type|Reference)Error/) })
  })

  test('gives ctx no prototype, and the handler no this', async () => {
    const source =
      'function (_, ctx) { return [Object.getPrototypeOf(ctx), Object.getPrototypeOf(ctx.data), typeof this] }'
    expect((await runSource(source)).value).toEqual([null, null, 'undefined'])
  })

  test('lets ordinary code shadow what it inherits', async () => {
    expect(
      await evaluate(`
        class Missing extends RangeError { constructor() { super(); this.name = 'Missing'; this.message = 'gone' } }
        const money = {}; money.toString = () => '5 €'
        const counts = {}; for (const word of ['constructor', 'valueOf']) counts[word] = 1
        function Old() {}; Old.prototype = Object.create(Error.prototype); Old.prototype.constructor = Old
        const day = new Date(0); day.toJSON = () => 'then'
        return [String(new Missing()), \`\${money}\`, counts, new Old().constructor === Old, day]`),
    ).toEqual(['Missing: gone', '5 €', { constructor: 1, valueOf: 1 }, true, 'then'])
  })

  test('keeps nothing from one call to the next', async () => {
    const source = `function self() { self.calls = (self.calls ?? 0) + 1; return [self.calls, Math.random()] }`
    const runs = []
    for (let i = 0; i < 20; i++) runs.push((await runSource(source)).value)
    expect(runs.map(([calls]) => calls)).toEqual(Array(20).fill(1))
    expect(new Set(runs.map(([, random]) => random)).size).toBe(20)
    expect(runs.every(([, random]) => random >= 0 && random < 1)).toBe(true)
  })
})

describe('a result', () => {
  const text = (value: string) => ({ content: [{ type: 'text', text: value }] })

  test.each([
    [`'a\\0é😀'`, text('a\0é😀')],
    ['({ a: [1] })', text('{"a":[1]}')],
    ['undefined', text('null')],
    [`({ content: [{ type: 'text', text: 'hi' }] })`, text('hi')],
    [`({ id: 1, content: [] })`, text('{"id":1,"content":[]}')],
    [`({ content: ['a'] })`, text('{"content":["a"]}')],
  ])('is shaped from %s', async (code, result) => {
    expect((await runSource(`() => ${code}`)).result).toEqual(result)
  })

  test('is held to the output schema, and given as structured content', async () => {
    const definition = { outputSchema: { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] } }
    expect((await runSource('() => ({ n: 1 })', { definition })).result).toEqual({
      ...text('{"n":1}'),
      structuredContent: { n: 1 },
    })
    const wrong = await runSource(`async (_, ctx) => { await ctx.data.insert('notes', {}); return { n: 'a' } }`, {
      definition,
    })
    expect(wrong).toMatchObject({ outcome: 'error', text: expect.stringContaining('result.n must be number') })
    expect(wrong.commit).toBeUndefined()
    expect((await runSource(`() => 'one'`, { definition })).outcome).toBe('error')
  })

  test('names the error and its line', async () => {
    expect((await runSource(`() => {\n\n  throw new RangeError('Too far')\n}`)).text).toBe(
      'RangeError: Too far (line 3)',
    )
    expect((await runSource(`async (_, ctx) => {\n  await ctx.data.update('notes', 'a', {})\n}`)).text).toBe(
      'Error: ctx.data.update: No document in notes has the id "a". (line 2)',
    )
  })

  test('is an error when a write fails with nobody awaiting it', async () => {
    const run = await runSource(`(_, ctx) => { ctx.data.update('notes', 'a', {}); return 'saved' }`)
    expect(run).toMatchObject({ outcome: 'error', text: expect.stringContaining('No document') })
    expect(
      await evaluate(`const late = Promise.reject(1); await ctx.data.count('notes'); return late.catch(() => 2)`),
    ).toBe(2)
  })
})
