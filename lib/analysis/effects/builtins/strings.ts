import type { Literal } from 'acorn'
import { json } from '../core/objects'
import { allOf, anyNumberOf, append, isExact, listOf, toArray } from '../core/sequences'
import { derived, holdsTenantData } from '../core/tenant-data'
import { computed, concat, type Text, toTexts } from '../core/texts'
import {
  BOOLEAN,
  type Call,
  isObj,
  isString,
  type Model,
  NUMBER,
  STRING,
  UNDEFINED,
  union,
  type Value,
  type Values,
} from '../core/values'
import { call } from '../language/calls'
import { arrayOf, iteratorOf } from './arrays'
import { toObjects } from './object-prototype'
import { arg, gives, givesData, inputsOf, type Members, type Owners } from './tables'

const MARKUP = 'anchor big blink bold fixed fontcolor fontsize italics link small strike sub sup'
const FOLDED = 'toUpperCase toLowerCase trim trimStart trimEnd slice substring charAt'
const PRINTABLE_ASCII = /^[ -~]*$/
const TRAILING_SLASHES = /^\\\/[+*]?\$$/

export function stringOwners(): Owners {
  const text = gives(STRING)
  const convert: Model = (made) => (made.args.required > 0 ? toTexts(made.at.m, arg(made, 0)) : text(made))
  const members: Members = {
    ...folded(FOLDED, text),
    ...folded('startsWith endsWith includes', gives(BOOLEAN)),
    ...folded('replace replaceAll', replace),
    ...folded('split', (made) => arrayOf(made.at, union(text(made), arg(made, 0).some(mayCapture) ? UNDEFINED : []))),
    length: [NUMBER],
    'toString valueOf': (made) => (isString(made.self) ? [made.self] : text(made)),
    concat: joinAll,
    at: gives(STRING, undefined),
    'substr repeat padStart padEnd trimLeft trimRight normalize toWellFormed': text,
    'toLocaleLowerCase toLocaleUpperCase': text,
    [MARKUP]: text,
    'charCodeAt codePointAt indexOf lastIndexOf search localeCompare': gives(NUMBER, undefined),
    isWellFormed: gives(BOOLEAN),
    match: givesData,
    matchAll: (made) => iteratorOf(made.at, givesData(made)),
  }
  return {
    String: {
      call: convert,
      construct: (made) => toObjects(made.at, convert(made)),
      statics: { 'fromCharCode fromCodePoint raw': text },
      members,
    },
  }
}

/** Works a method out when the string and every argument are constants, so that `'get'.toUpperCase()` stays one. */
function folded(names: string, otherwise: Model): Members {
  const fold = (name: string) => (made: Call) => {
    const { at, self, args } = made
    if (typeof self !== 'string' || !isExact(args) || args.fixed.some((values) => values.length !== 1)) {
      return otherwise(made)
    }
    const given = args.fixed.map(([value]) => value)
    const [pattern, replacement] = given
    if (name === 'replace' && replacement === '' && !self.endsWith('//') && stripsTrailingSlash(pattern)) {
      return [self.endsWith('/') ? self.slice(0, -1) : self]
    }
    if (![self, ...given].every(isPortable)) return otherwise(made)
    const result: string | boolean | string[] = Reflect.apply(Reflect.get(String.prototype, name), self, given)
    const keep = (part: string) => [computed(at.m, part, [self, ...given.map(String)])]
    if (typeof result === 'boolean') return [result]
    return typeof result === 'string' ? keep(result) : [toArray(at, listOf(...result.map(keep)), 'split')]
  }
  return Object.fromEntries(names.split(' ').map((name) => [name, fold(name)]))
}

/** Every engine treats these alike, and no method takes long over them. */
function isPortable(value: Value): boolean {
  return typeof value === 'number' || (typeof value === 'string' && value.length <= 200 && PRINTABLE_ASCII.test(value))
}

/** The handler's regular expressions are never run here, but `BASE.replace(/\/$/, '')` is too common to lose. */
function stripsTrailingSlash(pattern: Value): boolean {
  if (!isObj(pattern) || pattern.slot('written').length > 0) return false
  const sources = pattern.slot('source')
  return sources.length === 1 && typeof sources[0] === 'string' && TRAILING_SLASHES.test(sources[0])
}

/** Splitting gives each group of the pattern too, and undefined for one that took no part. */
function mayCapture(pattern: Value): boolean {
  return (
    isObj(pattern) && pattern.kind === 'RegExp' && ((pattern.at.node as Literal).regex?.pattern.includes('(') ?? true)
  )
}

function replace(made: Call): Values {
  const { at } = made
  const parts = json(at, holdsTenantData(at.m, [made.self]), 'groups')
  const args = append(listOf(derived(at.m, [STRING], [made.self])), anyNumberOf(parts))
  const replaced = call(at, arg(made, 1), UNDEFINED, args)
  return derived(at.m, [STRING], [...inputsOf(made), ...replaced])
}

function joinAll({ at, self, args }: Call): Values {
  const parts = isExact(args) ? args.fixed : [derived(at.m, [STRING], allOf(args))]
  return parts.reduce<readonly Text[]>((start, part) => concat(at.m, start, toTexts(at.m, part)), toTexts(at.m, [self]))
}
