import type { Site } from './machine'
import { ABSENT, allocate, type Obj } from './objects'
import { gather, NOTHING, UNDEFINED, union, unionOf, type Values } from './values'

/** Arguments or elements in order. The first `required` are surely there; any later place may be empty or hold `more`. */
export type Sequence = { fixed: readonly Values[]; required: number; more: Values }

export const listOf = (...fixed: Values[]): Sequence => ({ fixed, required: fixed.length, more: NOTHING })
export const anyNumberOf = (more: Values): Sequence => ({ fixed: [], required: 0, more })
export const isExact = (list: Sequence): boolean => list.more.length === 0 && list.required === list.fixed.length
export const allOf = (list: Sequence): Values =>
  union(
    gather(list.fixed, (values) => values),
    list.more,
  )

export function nth(list: Sequence, index: number): Values {
  const values = list.fixed[index] ?? NOTHING
  return index < list.required ? values : unionOf(values, list.more, UNDEFINED)
}

export function skip(list: Sequence, count: number): Sequence {
  return { fixed: list.fixed.slice(count), required: Math.max(0, list.required - count), more: list.more }
}

export function append(first: Sequence, second: Sequence): Sequence {
  if (!isExact(first)) return { ...first, more: union(first.more, allOf(second)) }
  return { fixed: [...first.fixed, ...second.fixed], required: first.required + second.required, more: second.more }
}

/** Covers both. It is `known` itself when that already does. */
export function merge(known: Sequence, added: Sequence): Sequence {
  const length = Math.max(known.fixed.length, added.fixed.length)
  const fixed = Array.from({ length }, (_, index) =>
    union(known.fixed[index] ?? NOTHING, added.fixed[index] ?? NOTHING),
  )
  const required = Math.min(known.required, added.required)
  const more = union(known.more, added.more)
  const same = required === known.required && more === known.more && fixed.every((v, i) => v === known.fixed[i])
  return same ? known : { fixed, required, more }
}

export function toArray(at: Site, list: Sequence, tag = ''): Obj {
  const array = allocate(at, 'Array', tag)
  const sure = list.fixed.slice(0, list.required)
  array.fill(new Map(sure.map((values, index) => [String(index), values])))
  array.addTo('items', allOf(skip(list, list.required)))
  return array
}

export function fromArray(array: Obj): Sequence {
  const fixed: Values[] = []
  for (let values = array.own('0'); !values.includes(ABSENT); values = array.own(String(fixed.length))) {
    fixed.push(values)
  }
  const later = array.keys().filter((key) => typeof key === 'string' && Number(key) >= fixed.length)
  const more = unionOf(
    gather(later, (key) => array.own(key)),
    array.slot('items'),
    array.slot('rest'),
  )
  return { fixed, required: fixed.length, more: more.filter((value) => value !== ABSENT) }
}
