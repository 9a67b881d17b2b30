import { EXTRA_GLOBALS } from '@/lib/definition/capabilities'
import { cannotRun, lose, type Site } from '../core/machine'
import { json } from '../core/objects'
import { BOOLEAN, NUMBER, OTHER_SYMBOL, STRING, UNDEFINED, type Values } from '../core/values'
import { ERROR_NAMES } from './errors'
import { structuredClone } from './json'
import { registry } from './registry'
import { gives, type Owners } from './tables'

const FOLLOWED_SYMBOLS = {
  iterator: Symbol.iterator,
  asyncIterator: Symbol.asyncIterator,
  toPrimitive: Symbol.toPrimitive,
}
const OTHER_SYMBOLS =
  'match matchAll replace search split toStringTag isConcatSpreadable hasInstance species unscopables dispose asyncDispose'
const CONSTANTS: Record<string, Values> = { undefined: UNDEFINED, NaN: [NUMBER], Infinity: [NUMBER] }

/** They all hold only numbers, so the model of one serves for each. */
const TYPED_ARRAY = /^((Int|Uint)(8|16|32)|Uint8Clamped|Float(16|32|64)|Big(Int|Uint)64)Array$/
/** The language's own globals that have no model. */
const UNFOLLOWED = /^(FinalizationRegistry|Atomics|DataView|SharedArrayBuffer|SuppressedError|(Async)?DisposableStack)$/

export function globalOwners(): Owners {
  const text = { call: gives(STRING) }
  const number = { call: gives(NUMBER) }
  const flag = { call: gives(BOOLEAN) }
  const symbols = Object.entries(FOLLOWED_SYMBOLS).map(([name, symbol]) => [name, [symbol]])
  return {
    parseInt: number,
    parseFloat: number,
    isNaN: flag,
    isFinite: flag,
    encodeURI: text,
    encodeURIComponent: text,
    decodeURI: text,
    decodeURIComponent: text,
    escape: text,
    unescape: text,
    atob: text,
    btoa: text,
    structuredClone: { call: structuredClone },
    crypto: { statics: { randomUUID: () => [STRING] } },
    console: {
      statics: { 'log info warn error debug trace table dir': () => UNDEFINED },
    },
    Symbol: {
      call: ({ at }) => newSymbol(at, String(at.node.start)),
      statics: {
        ...Object.fromEntries(symbols),
        for: ({ at }) => newSymbol(at, 'registered'),
        keyFor: gives(STRING, undefined),
        [`${OTHER_SYMBOLS} prototype`]: [OTHER_SYMBOL],
      },
    },
  }
}

function newSymbol({ m }: Site, name: string): Values {
  const made = [m.symbol(name)]
  m.symbolsMade.add(made)
  return made
}

export function readGlobal(at: Site, name: string): Values {
  if (Object.hasOwn(CONSTANTS, name)) return CONSTANTS[name] as Values
  if (name === 'Symbol') at.m.symbolsMade.add(Object.values(FOLLOWED_SYMBOLS))
  const global = registry().globals.get(ERROR_NAMES.includes(name) ? 'Error' : name.replace(TYPED_ARRAY, 'Uint8Array'))
  if (global) return [global]
  if (UNFOLLOWED.test(name)) lose(at, `The analysis does not follow ${name}.`)
  else cannotRun(at, name === 'globalThis' ? 'It reaches for globals through globalThis.' : missing(name))
  return json(at)
}

function missing(name: string): string {
  const remedy =
    name === 'fetch' ? 'Use ctx.fetch.' : `A handler has ctx, the built-ins, and ${EXTRA_GLOBALS.join(', ')}.`
  return `${name} does not exist here. ${remedy}`
}
