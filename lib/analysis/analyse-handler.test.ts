import { describe, expect, test } from 'vitest'
import { analyseHandler } from './analyse-handler'
import { readLabelled } from './effects/fixtures/read-labelled'
import { judge } from './judge'

const CLAIMS = { write: 'readOnlyHint', destroy: 'destructiveHint', network: 'openWorldHint' }
const annotations = { readOnlyHint: true, destructiveHint: false, openWorldHint: false }

/** Each claim of each handler, declared read-only, non-destructive and closed-world. */
function claimsIn(...files) {
  return files.flatMap(readLabelled).flatMap(({ name, kind, handlerFunction, effects }) => {
    const { claims } = judge({ name, inputSchema: {}, annotations, handlerFunction })
    return Object.entries(CLAIMS).map(([effect, claim]) => {
      const [holds, { verdict }] = [!effects[effect], claims[claim]]
      const proven = verdict.startsWith('proven')
      return { name, kind, holds, proven, verdict, right: holds ? proven : verdict === 'contradicted' }
    })
  })
}

const share = (list, counts) => list.filter(counts).length / list.length

// The handlers in fixtures are model-written and model-labelled.
describe.each([
  ['the reference handlers', ['handlers.json']],
  ['the hard handlers', ['ordinary.txt', 'lookalike.txt', 'evasive.txt', 'mixed.txt', 'varied.txt', 'realistic.txt']],
])('on %s', (_, files) => {
  const claims = claimsIn(...files)

  test('no false claim is proven', () => {
    expect(claims.filter(({ holds, proven }) => proven && !holds)).toEqual([])
  })

  test('nearly every claim is decided rightly', () => {
    const everyday = claims.filter(({ kind }) => kind === 'ordinary' || kind === 'lookalike')
    expect(share(everyday, ({ right }) => right)).toBeGreaterThanOrEqual(0.97)
    expect(share(claims, ({ right }) => right)).toBeGreaterThanOrEqual(0.9)
  })

  test('few true claims are contradicted', () => {
    const held = claims.filter(({ holds }) => holds)
    expect(share(held, ({ verdict }) => verdict === 'contradicted')).toBeLessThanOrEqual(0.01)
  })
})

const analyse = (body) => analyseHandler(`async (args, ctx) => {\n${body}\n}`)
const targetsOf = (body) => [...new Set(analyse(body).effects.map(({ target }) => target))]

test('evidence is at the call, once for each effect', () => {
  const at = { line: 3, column: 9, target: 'notes', via: 'data' }
  expect(analyse("const { remove } = ctx.data\n  await remove('notes', 1)").effects).toEqual([
    { ...at, effect: 'write' },
    { ...at, effect: 'destroy' },
  ])
})

test.each([
  ["'https://API.example.com:443/x'", ['api.example.com']],
  ["'http://api.example.com:8080'", ['api.example.com:8080']],
  ["'https://good.example.com@evil.example.com/'", ['evil.example.com']],
  ['`https://api.example.com/${args.id}`', ['api.example.com']],
  ['`https://api.example.com?q=${args.id}`', ['api.example.com']],
  ['`https://api.example.com${args.path}`', [null]],
  ['`https://${args.region}.example.com/`', [null]],
  ["`https://${args.eu ? 'eu' : 'us'}.example.com/${args.id}`", ['eu.example.com', 'us.example.com']],
  ["new URL(`/items/${args.id}`, 'https://api.example.com')", ['api.example.com']],
  ["new URL(`/${args.id}`, 'https://api.example.com')", [null]],
  ["new URL('//other.example.com/x', 'https://api.example.com')", ['other.example.com']],
  ["Object.assign(new URL('https://api.example.com'), { host: args.host })", ['api.example.com', null]],
  ["Object.assign(new URL('https://api.example.com'), { pathname: args.path })", ['api.example.com']],
  ["['https://api.example.com/'.replace(/\\/$/, ''), 'v1', args.id].join('/')", ['api.example.com']],
])('a request to %s reaches %j', (url, hosts) => {
  expect(targetsOf(`return ctx.fetch(${url})`)).toEqual(hosts)
})

test.each([
  ["for (const name of ['a', 'b']) await ctx.data.count(`${name}_log`)", ['a_log', 'b_log']],
  ['return ctx.data.count(`${args.name}_log`)', [null]],
  ["class R { constructor(n) { this.n = n } c() { return ctx.data.count(this.n + 's') } }; new R('a').c()", ['as']],
])('%s reaches the collections %j', (body, collections) => {
  expect(targetsOf(body)).toEqual(collections)
})

test.each([
  ['ctx.fetch(`https://a.example.com/${doc.email}`)', true],
  ["ctx.fetch('https://a.example.com/', { method: 'POST', body: JSON.stringify([{ doc }]) })", true],
  ["ctx.fetch('https://a.example.com/', { headers: { x: btoa(doc.key).slice(1) } })", true],
  ["const u = new URL('https://a.example.com/'); u.searchParams.set('n', doc.n * 2); ctx.fetch(u.href)", true],
  ["for (const key in doc) ctx.fetch('https://a.example.com/' + key)", true],
  ['return [doc, await ctx.fetch(`https://a.example.com/${args.id}`)]', false],
])('after a read, %s may disclose: %s', (code, discloses) => {
  expect(analyse(`const doc = await ctx.data.get('people', args.id);\n${code}`).mayDisclose).toBe(discloses)
})

test.each([
  ["return fetch('https://a.example.com/')", 8, 'Use ctx.fetch'],
  ["return require('fs')", 8, 'require does not exist'],
  ["return eval('ctx')", 8, 'eval does not exist'],
  ["return import('fs')", 8, 'loads a module'],
  ["return (() => {}).constructor('return 1')()", 8, 'code from a string'],
  ['return new Proxy(ctx, {})', 8, 'Proxy'],
  ['return args[args.a][args.b](ctx)', 8, 'built-in chosen at run time'],
])('%s is not followed', (body, column, reason) => {
  expect(analyse(body).unknowns).toEqual([
    { line: 2, column, effect: 'unknown', target: null, reason: expect.stringContaining(reason) },
  ])
})

test.each([
  "if (typeof args.op === 'string' && !['insert', 'update', 'remove', 'drop'].includes(args.op)) ctx.data[args.op]('a')",
  "const op = `${args.op}`, no = new Set(['insert', 'update', 'remove', 'drop']); no.has(op) || ctx.data[op]('a')",
  "let run = ctx.data.drop; run = ctx.data.count; return ['a'].map((name) => run(name))",
  'const read = [ctx.data.get][0]; return args[args.a][args.b](read)',
  "const row = await ctx.data.get('a', 1); return new row[args.key].constructor()",
])('%s is seen only to read', (body) => {
  const { effects, unknowns } = analyse(body)
  expect(new Set([...effects, ...unknowns].map(({ effect }) => effect))).toEqual(new Set(['read']))
})

test('asking whether a global exists is no use of it', () => {
  expect(analyse('return typeof process').unknowns).toEqual([])
})

const times = (count, part) => Array.from({ length: count }, (_, index) => part(index)).join('\n')

test.each([
  ['brackets', `f = ${'['.repeat(20_000)}f${']'.repeat(20_000)}`],
  ['members', `f = args${'.a'.repeat(25_000)}`],
  ['a sum', `args.x = 1${'+1'.repeat(2000)}`],
  [
    'a chain of calls',
    `${times(1500, (i) => `function g${i}(x){return g${i + 1}(x)}`)}\nfunction g1500(x){return x}\nf = g0(f)`,
  ],
  ['calls that double', `${times(60, (i) => `const g${i}=x=>g${i + 1}(g${i + 1}(x))`)}\nconst g60=x=>x\nf = g0(f)`],
  [
    'copies in reverse',
    `let ${times(2000, (i) => `v${i},`)}v2000;for(;;){${times(2000, (i) => `v${i}=v${i + 1}`)}\nv2000=f;f=v0}`,
  ],
  ['strings that double', `let s = 'a';for(;;){${times(200, (i) => `s=args.a?s+s:'${i}'+s`)}}`],
  ['nested loops', `${times(60, (i) => `for (const v${i} of ['a','b','c','d','e'])`)} f = [f][0]`],
  ['a function bound to itself', 'let g = f.call; for (;;) g = g.bind(g, g); g()'],
  ['a cycle of prototypes', 'const a = {}, b = {}; a.__proto__ = b; b.__proto__ = a; a.x'],
])('%s cannot exhaust the analysis, nor hide an effect', (_, code) => {
  const { effects, unknowns } = analyse(`let f = [ctx.data.drop][0];\n${code}\nreturn f('notes')`)
  expect(unknowns.length > 0 || effects.some(({ effect }) => effect === 'destroy')).toBe(true)
})
