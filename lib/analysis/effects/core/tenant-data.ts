import type { Machine } from './machine'
import { FROM_TENANT, gather, isObj, isUnknown, STRING, type Value, type Values } from './values'

const CONTAINED = ['items', 'keys', 'values', 'href']

/** Whether tenant data may be in the values, at any depth. It follows data, not the decisions taken on it. */
export function holdsTenantData(m: Machine, values: Values): boolean {
  if (m.disclosure.read().length < 2) return false
  const reached = new Set<Value>(values)
  for (const value of reached) {
    m.spend(1)
    if (isUnknown(value) && value.tenant) return true
    if (!isObj(value)) continue
    if (value.slot('tenant').length > 0) return true
    for (const inner of value.own(STRING)) reached.add(inner)
    for (const slot of CONTAINED) for (const inner of value.slot(slot)) reached.add(inner)
  }
  return false
}

/** Marks unknown primitives as tenant data when they were worked out from some. */
export function derived(m: Machine, results: Values, inputs: Values): Values {
  if (!holdsTenantData(m, inputs)) return results
  return gather(results, (value) => {
    if (!isUnknown(value)) return [value]
    return [value.of === 'string' ? m.text(value.prefix, true) : FROM_TENANT[value.of]]
  })
}
