import type { Machine } from './machine'
import { toTexts } from './texts'
import { gather, isUnknown, type Key, NUMBER, type Selector, type Values } from './values'

const NUMERIC = /^(-?\d|NaN$|-?Infinity$)/
const NUMERIC_START = /^($|[-\dNI])/

/** The property names that values turn into. */
export function toSelectors(m: Machine, values: Values): readonly Selector[] {
  return gather(values, (value) => {
    if (typeof value === 'string' || typeof value === 'symbol') return [value]
    if (isUnknown(value) && value.of === 'number') return [NUMBER]
    return toTexts(m, [value], true)
  }) as readonly Selector[]
}

export function matches(selector: Selector, key: Key): boolean {
  if (typeof selector !== 'object') return selector === key
  if (typeof key === 'symbol') return false
  return selector.of === 'number'
    ? NUMERIC.test(key)
    : key.startsWith(selector.prefix) && !selector.except?.includes(key)
}

export function mayBeNumeric(selector: Selector): boolean {
  if (typeof selector === 'symbol') return false
  return typeof selector === 'string' ? NUMERIC.test(selector) : NUMERIC_START.test(selector.prefix)
}
