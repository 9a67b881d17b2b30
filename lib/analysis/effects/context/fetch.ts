import { type Effect, FETCH, fetchEffects } from '@/lib/definition/capabilities'
import { promiseOf } from '../builtins/promises'
import { arg } from '../builtins/tables'
import type { Site } from '../core/machine'
import { allocate, json, modelled } from '../core/objects'
import { get } from '../core/properties'
import { holdsTenantData } from '../core/tenant-data'
import { toTexts } from '../core/texts'
import {
  BOOLEAN,
  type Call,
  isJson,
  isObj,
  isString,
  STRING,
  UNDEFINED,
  union,
  type Value,
  type Values,
} from '../core/values'
import { originsOf } from './origins'

export function callFetch(made: Call): Values {
  const { at } = made
  const [urls, inits] = [arg(made, 0), arg(made, 1)]
  const addresses = urls.filter((url) => isString(url) || isObj(url))
  const origins = new Set(toTexts(at.m, addresses).flatMap((text) => originsOf(text)))
  const methods = union(get(at, inits, 'method'), UNDEFINED)
  at.m.spend(origins.size * methods.length)
  for (const effects of methods.map(effectsOfMethod)) {
    const use = { via: 'fetch' as const, effects, malformed: false }
    for (const origin of origins) at.m.seen.used(at.node, { ...use, target: origin && new URL(origin).host })
    if (origins.size === 0) at.m.seen.used(at.node, { ...use, target: null, malformed: true })
  }
  at.m.disclosure.add(['network'])
  if (holdsTenantData(at.m, union(urls, inits))) at.m.seen.mayDisclose = true
  return promiseOf(at, [response(at)])
}

/** The host refuses a method that is no string. */
function effectsOfMethod(method: Value): readonly Effect[] {
  if (typeof method === 'string') return fetchEffects(method)
  return isString(method) || isJson(method) ? FETCH.otherMethods : fetchEffects('GET')
}

/** Plain data with four methods. It stands for its own `headers` too. */
function response(at: Site): Value {
  const methods = {
    json: (made: Call) => promiseOf(made.at, json(made.at, false, 'body')),
    text: (made: Call) => promiseOf(made.at, [STRING]),
    get: () => [STRING, null],
    has: () => [BOOLEAN],
  }
  const made = allocate(at, 'json', 'response')
  for (const [name, model] of Object.entries(methods)) made.put(name, [modelled(at, name, model)])
  return made
}
