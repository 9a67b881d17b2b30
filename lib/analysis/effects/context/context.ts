import { DATA_METHODS, type Effect } from '@/lib/definition/capabilities'
import { promiseOf } from '../builtins/promises'
import { prototypeOf } from '../builtins/registry'
import { arg } from '../builtins/tables'
import { json } from '../core/objects'
import { holdsTenantData } from '../core/tenant-data'
import { type Builtin, builtin, type Call, isJson, isString, type Model, type Values } from '../core/values'
import { callFetch } from './fetch'

/** The handler's second argument, made from the table of capabilities. */
export function makeContext(): Builtin {
  const capability = (name: string, call: Model): [string, Values] => [
    name,
    [builtin('capability', name, { call, proto: prototypeOf('Function') })],
  ]
  const methods = Object.entries(DATA_METHODS).map(([name, { effects }]) =>
    capability(name, (made) => callData(made, effects)),
  )
  const data = builtin('context', 'ctx.data', { members: new Map(methods) })
  return builtin('context', 'ctx', { members: new Map([['data', [data]], capability('fetch', callFetch)]) })
}

function callData(made: Call, effects: readonly Effect[]): Values {
  const { at } = made
  const collections = arg(made, 0)
  for (const collection of collections.length > 0 ? collections : [undefined]) {
    const target = typeof collection === 'string' ? collection : null
    at.m.seen.used(at.node, { via: 'data', effects, target, malformed: !isString(collection) && !isJson(collection) })
  }
  // An insert gives back what it was given; every other method tells of what is stored.
  const reveals = effects.includes('read') || effects.includes('destroy')
  if (reveals) at.m.disclosure.add(['read'])
  return promiseOf(at, json(at, reveals || holdsTenantData(at.m, arg(made, 1))))
}
