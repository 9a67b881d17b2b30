import { DATA_METHODS } from '@/lib/definition/capabilities'
import { ERROR_NAMES } from '../builtins/errors'
import { hrefOf } from '../builtins/urls'
import type { Machine } from './machine'
import { holdsTenantData } from './tenant-data'
import {
  gather,
  INHERITED,
  isConstant,
  isJson,
  isObj,
  isString,
  isUnknown,
  SOME_BUILTIN,
  type Unknown,
  union,
  type Values,
} from './values'

export type Text = string | Unknown

const MAX_LENGTH = 1024
const MAX_GENERATIONS = 8
const MAX_COMBINATIONS = 64

/** The strings that values turn into. As a property name, an object may also turn into a symbol. */
export function toTexts(m: Machine, values: Values, asName = false): readonly Text[] {
  return gather(values, (value) => {
    if (isConstant(value)) return [typeof value === 'symbol' ? m.text('Symbol(', false) : String(value)]
    if (isUnknown(value)) {
      if (value.of === 'boolean') return ['true', 'false']
      return [value.of === 'string' ? value : m.text('', value.tenant)]
    }
    if (value === INHERITED) return [m.text('function ', false), '[object Object]']
    if (value === SOME_BUILTIN && asName) return namesOfBuiltins(m)
    if (isObj(value) && value.kind === 'URL') return hrefOf(value)
    const text = m.text('', holdsTenantData(m, [value]))
    return asName && isObj(value) ? union([text], m.symbolsMade.read()) : [text]
  }) as readonly Text[]
}

/** What built-in functions and prototypes print as. */
function namesOfBuiltins(m: Machine): Values {
  return [m.text('function ', false), m.text('[object ', false), '', '0', 'false', '/(?:)/', ...ERROR_NAMES]
}

export function concat(m: Machine, left: readonly Text[], right: readonly Text[]): readonly Text[] {
  const tooMany = left.length * right.length > MAX_COMBINATIONS && right.length > 1
  const tenant = right.some((text) => typeof text !== 'string' && text.tenant)
  const ends = tooMany ? [m.text('', tenant)] : right
  m.spend(left.length * ends.length)
  return gather(left, (start) => gather(ends, (end) => [join(m, start, end)])) as readonly Text[]
}

function join(m: Machine, start: Text, end: Text): Text {
  if (end === '') return start
  if (start === '') return end
  if (typeof start !== 'string') return m.text(start.prefix, start.tenant || (typeof end !== 'string' && end.tenant))
  if (typeof end === 'string') return computed(m, start + end, [start, end])
  // A prefix that grew from prefixes could grow for ever, as `path = '/' + path` makes it.
  const prefix = computed(m, start + end.prefix, [start, end.prefix])
  return m.text(typeof prefix === 'string' ? prefix : start, end.tenant)
}

/** A string worked out from others, or only its start once the chain of such steps is too long. */
export function computed(m: Machine, text: string, sources: string[]): Text {
  const generation = 1 + Math.max(0, ...sources.map((source) => m.generations.get(source) ?? 0))
  if (generation > MAX_GENERATIONS || text.length > MAX_LENGTH) return m.text(text.slice(0, MAX_LENGTH), false)
  if (!m.generations.has(text)) m.generations.set(text, generation)
  return text
}

/** The values, less these strings. An unknown string remembers only the names that pick a capability. */
export function excluding(m: Machine, values: Values, names: Values): Values {
  return gather(values, (value) => {
    if (typeof value === 'string' && names.includes(value)) return []
    if (!isUnknown(value) || value.of !== 'string') return [value]
    const except = Object.keys(DATA_METHODS).filter((name) => names.includes(name) || value.except?.includes(name))
    return [except.length > 0 ? m.textExcept(value, except) : value]
  })
}

/** The values that are strings. Only these are safe from a list of forbidden names, which `['drop']` gets past. */
export function onlyStrings(m: Machine, values: Values): Values {
  return gather(values, (value) => {
    if (isJson(value)) return [m.text('', holdsTenantData(m, [value]))]
    return isString(value) ? [value] : []
  })
}

/** Keeps only how each string starts. */
export function openEnded(m: Machine, values: Values): Values {
  return gather(values, (value) => [typeof value === 'string' ? m.text(value, false) : value])
}
