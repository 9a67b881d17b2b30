import fc from 'fast-check'
import { expect, test } from 'vitest'
import { EXTRA_GLOBALS } from '@/lib/definition/capabilities'
import { withServer } from '@/lib/testing/test-server'
import { analyseHandler } from '../analyse-handler'
import { builtinMember, registry } from './builtins/registry'
import { randomArguments, randomHandler } from './fixtures/random-handlers'
import { readLabelled } from './fixtures/read-labelled'
import { compareWithRun, runForReal } from './fixtures/run-for-real'

withServer()

// For a longer search: FUZZ_RUNS=20000 FUZZ_SEED=2 npx vitest run against-sandbox
const numRuns = Number(process.env.FUZZ_RUNS ?? 400)
const seed = Number(process.env.FUZZ_SEED ?? 1)

const resultOf = async (source) => JSON.parse((await runForReal(source)).result.content[0].text)

test('the effects that generated handlers have in the sandbox are among those predicted', {
  timeout: numRuns * 300,
}, async () => {
  let telling = 0
  const property = fc.asyncProperty(randomHandler, randomArguments, async (source, args) => {
    const analysis = analyseHandler(source)
    if (analysis.unknowns.length > 0) return
    const { seen, missed } = await compareWithRun(source, args, analysis)
    expect(missed).toEqual([])
    if (seen.length > 0) telling++
  })
  await fc.assert(property, { seed, numRuns, endOnFailure: true })
  expect(telling).toBeGreaterThan(numRuns / 3)
})

test('each evasive handler really has the effects on its label', async () => {
  for (const { name, handlerFunction, effects } of readLabelled('evasive.txt')) {
    const seen = (await runForReal(handlerFunction, {}, ['items', 'api.example.com'])).effects.map(
      ({ effect }) => effect,
    )
    expect([name, ...seen]).toEqual(expect.arrayContaining(Object.keys(effects).filter((effect) => effects[effect])))
  }
})

test('the tables of built-ins name every member that the sandbox has', async () => {
  const { globals } = registry()
  const members = await resultOf(`() => {
    const namesOn = (holder) => (holder ? [...Object.getOwnPropertyNames(holder), ...namesOn(Object.getPrototypeOf(holder))] : [])
    const samples = { Iterator: [[].values(), (function* () {})(), (async function* () {})()], RegExp: [/x/], Function: [() => {}] }
    return ${JSON.stringify([...globals.keys()])}.map((name) => {
      const global = globalThis[name]
      return [name, namesOn(global), [global.prototype, ...(samples[name] ?? [])].flatMap(namesOn)]
    })
  }`)
  const lacking = (holder, names) =>
    names
      .filter((name) => builtinMember(holder, name).every((value) => value === undefined) && name !== 'searchParams')
      .map((name) => `${holder.name}.${name}`)
  const missing = members.flatMap(([name, statics, inherited]) => {
    const [prototype] = globals.get(name)!.members.get('prototype') ?? []
    return [...lacking(globals.get(name), statics), ...(prototype?.members ? lacking(prototype, inherited) : [])]
  })
  expect([...new Set(missing)]).toEqual([])
})

test('no global of the sandbox is reported as missing', async () => {
  const names = await resultOf('() => Object.getOwnPropertyNames(globalThis)')
  expect(names).toEqual(expect.arrayContaining([...EXTRA_GLOBALS]))
  const isMissing = (name) => analyseHandler(`() => ${name}`).unknowns[0]?.reason?.includes('does not exist')
  expect(names.filter(isMissing)).toEqual([])
})
