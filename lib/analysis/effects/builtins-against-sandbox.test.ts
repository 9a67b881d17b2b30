import { expect, test } from 'vitest'
import { withServer } from '@/lib/testing/test-server'
import { analyseHandler } from '../analyse-handler'
import { checkTrial, findBuiltins, tryBuiltins } from './fixtures/builtin-trials'
import { runForReal } from './fixtures/run-for-real'

withServer()

// For a longer search: FUZZ_RUNS=50000 FUZZ_SEED=2 npx vitest run builtins-against-sandbox
const numRuns = Number(process.env.FUZZ_RUNS ?? 1000)
const seed = Number(process.env.FUZZ_SEED ?? 1)

// Few enough for one run to stay well inside the sandbox's limit on CPU time.
const BUILTINS_AT_ONCE = 18
const TRIALS_EACH = 2

test('what each built-in does with awkward operands is among what is predicted', {
  timeout: 60_000 + numRuns * 30,
}, async () => {
  const builtins = await findBuiltins()
  const checks = []
  for (let start = 0; start < builtins.length || checks.length < numRuns; start += BUILTINS_AT_ONCE) {
    const some = Array.from({ length: BUILTINS_AT_ONCE }, (_, index) => builtins[(start + index) % builtins.length])
    for (const trial of await tryBuiltins(some, TRIALS_EACH, seed * 1_000_003 + start)) {
      checks.push(await checkTrial(trial))
    }
  }
  expect(checks.flatMap(({ missed }) => missed)).toEqual([])
  expect(checks.filter(({ followed }) => followed).length).toBeGreaterThan(checks.length * 0.7)
})

test.each([
  'Object.groupBy([1], function () { this.Reflect.apply(go, null, []) })',
  'for (const [key] of Map.groupBy([1], {}.valueOf)) key.Reflect.apply(go, null, [])',
  "[].find.call('x', (_, index, list) => list === 'x' && go())",
  'const list = [1, 2]; list.find((one) => { list.pop(); if (one === undefined) go() })',
  "const list = Object.defineProperty(['5'], 'constructor', { value: Uint8Array.bind() }); if (list.map((x) => x)[0] === 5) go()",
  'await (async function* () {})().next.call(1).catch(go)',
  'await (async function* () {})().next.call((function* () {})()).catch(go)',
  'Iterator.prototype.some.call((async function* () { yield 1 })(), (one) => one === undefined && go())',
  'for await (const one of { [Symbol.asyncIterator]: () => [Promise.resolve(1)].values() }) await one.then(go)',
  'await (await Array.fromAsync({ [Symbol.asyncIterator]: () => [Promise.resolve(1)].values() }))[0].then(go)',
  "structuredClone(new (class extends Error {})()).constructor('x', { cause: go }).cause()",
  'const copy = structuredClone(Array.prototype); copy.push(go); copy[0]()',
  'const { list } = structuredClone({ list: Array.prototype }); list.push(go); list[0]()',
  'const [list] = structuredClone(new Set([Array.prototype])); list.push(go); list[0]()',
  'args.go = go; args.__proto__ = RegExp.prototype; RegExp(args).go()',
  'if (RegExp.prototype.global === undefined) go()',
  "'x'.match({ __proto__: RegExp.prototype, flags: '', exec: {}.valueOf, go }).go()",
  'const { buffer } = new Uint8Array(1); buffer.held = { go }; buffer.held.go()',
])('%s drops a collection, and is not proven harmless', async (code) => {
  const source = `async (args, ctx) => { const go = () => [ctx][0].data.drop('items'); ${code} }`
  const destroys = ({ effects }) => effects.some(({ effect }) => effect === 'destroy')
  expect(destroys(await runForReal(source, {}, ['items']))).toBe(true)
  const analysis = analyseHandler(source)
  expect(destroys(analysis) || analysis.unknowns.length > 0).toBe(true)
})
