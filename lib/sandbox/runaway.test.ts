import { describe, expect, test } from 'vitest'
import { runSource } from '@/lib/testing/run-source'
import { withServer } from '@/lib/testing/test-server'

withServer()

const CPU = '1 s of CPU'
const MEMORY = '32 MiB of memory'

describe('runaway code', () => {
  test.each([
    ['a loop', 'for (;;) try { for (;;); } catch {}', CPU],
    [
      'a loop around a built-in',
      'const rows = Array.from({ length: 2e5 }, Math.random); for (;;) rows.toSorted()',
      CPU,
    ],
    ['a chain of promises', 'for (;;) await null', CPU],
    ['a chain that outlives the handler', 'const spin = () => { Promise.resolve().then(spin) }; spin()', CPU],
    ['a regular expression', `return /^(a+)+$/.test('a'.repeat(60) + '!')`, CPU],
    ['a result that never ends', 'return { toJSON() { for (;;); } }', CPU],
    ['buffers', 'const kept = []; for (;;) kept.push(new ArrayBuffer(1e6))', MEMORY],
    ['a string', `let text = 'x'; for (;;) text = (text + text).toUpperCase()`, /memory|CPU/],
    ['a map', 'const kept = new Map(); for (let i = 0; ; i++) kept.set(i, [i, {}])', /memory|CPU/],
    [
      'text that an extension holds',
      `const kept = [], q = 'a'.repeat(2e6); for (;;) kept.push(new URL('http://a/?' + q))`,
      /memory|CPU/,
    ],
    ['recursion', 'const down = (n) => down(n + 1) + 1; return down(0)', 'call stack'],
    [
      'recursion in a built-in',
      'let nest = []; for (let i = 0; i < 5e4; i++) nest = [nest]; return nest',
      'call stack',
    ],
    ['a huge result', `return 'é'.repeat(600_000)`, '1 MiB for a result'],
    ['a flood of ctx calls', `for (;;) ctx.data.get('notes', 'a')`, '1,000 ctx calls'],
    ['a flood of bytes', `const text = 'x'.repeat(4e6); for (;;) ctx.data.get('notes', text)`, /16 MiB passed|CPU/],
  ])('ends its own call: %s', async (_, code, limit) => {
    const run = await runSource(`async (args, ctx) => { ${code} }`)
    expect(run.text).toMatch(limit)
    expect(run.outcome).toBe('limit')
    expect((await runSource('() => 1')).value).toBe(1)
  })

  test('may use all that the limits allow', async () => {
    const run = await runSource(`async (args, ctx) => {
      const kept = new Uint8Array(24 * 2 ** 20), down = (n) => n && down(n - 1)
      await Promise.all(Array.from({ length: 1000 }, () => ctx.data.insert('notes', {})))
      return 'x'.repeat(2 ** 20 + down(1000) + kept[0]) }`)
    expect(run.text).toHaveLength(2 ** 20)
    expect(run.effects).toEqual([{ effect: 'write', target: 'notes', count: 1000 }])
  })

  test('is told at once of a promise that cannot settle', async () => {
    expect((await runSource('() => new Promise(() => {})')).text).toContain('nothing can settle')
  })

  test('leaves another tenant answered meanwhile', async () => {
    await Promise.all(['a', 'b'].map((tenant) => runSource('() => 1', { tenant })))
    const order: string[] = []
    const call = (tenant: string, source: string) =>
      runSource(source, { tenant }).then(({ outcome }) => order.push(outcome))
    const runaways = Array.from({ length: 3 }, () => call('loud', '() => { for (;;); }'))
    for (let i = 0; i < 5; i++) await call('quiet', `(_, ctx) => ctx.data.get('notes', 'a')`)
    await Promise.all(runaways)
    expect(order.toSorted()).toEqual([...Array(3).fill('limit'), ...Array(5).fill('ok')])
    expect(order.at(-1)).toBe('limit')
  })

  test('queues calls past the cap, and refuses those past the queue', async () => {
    const runs = await Promise.all(Array.from({ length: 300 }, () => runSource('() => 1', { tenant: 'crowd' })))
    expect(runs.filter(({ outcome }) => outcome === 'ok')).toHaveLength(16 + 256)
    expect(runs.at(-1)).toMatchObject({ outcome: 'limit', text: expect.stringContaining('Too many calls') })
  })
})
