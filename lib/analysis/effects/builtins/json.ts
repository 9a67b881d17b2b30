import { propertiesOf } from '../core/draft'
import { cellAt, lose, type Site } from '../core/machine'
import { ABSENT, json, record } from '../core/objects'
import { closureOf, get, link, write } from '../core/properties'
import { listOf } from '../core/sequences'
import { derived } from '../core/tenant-data'
import { type Call, gather, isBuiltin, isCallable, isObj, STRING, union, type Value, type Values } from '../core/values'
import { call } from '../language/calls'
import { prototypeOf } from './registry'
import { arg, givesData } from './tables'

export function parse(made: Call): Values {
  const parsed = givesData(made)
  const revivers = arg(made, 1).filter(isCallable)
  if (revivers.length === 0) return parsed
  const parts = get(made.at, parsed, STRING)
  const revived = call(made.at, revivers, parsed, listOf([STRING], parts, parsed))
  for (const document of parsed.filter(isObj)) write(document, STRING, revived)
  return union(parsed, revived)
}

export function stringify(made: Call): Values {
  const { at } = made
  const replacers = arg(made, 1).filter(isCallable)
  const replaced = cellAt(at, 'replaced')
  if (replacers.length > 0) {
    const holder = record(at, 'holder', { '': arg(made, 0) })
    const parts = contentsOf(made.at, union([holder], replaced.read()))
    replaced.add(call(at, replacers, parts, listOf([STRING], parts)))
    replaced.add(
      gather(parts, (part) => call(at, get(at, [part], 'toJSON').filter(isCallable), [part], listOf([STRING]))),
    )
  }
  return derived(at.m, [STRING, undefined], contentsOf(at, union(arg(made, 0), replaced.read())))
}

/** The original stands for its copy too, once it allows for what a copy loses: its prototype and hidden members. */
export function structuredClone(made: Call): Values {
  const { at } = made
  // The copy of a built-in, such as a prototype, is plain data that can be written to.
  const thawed = json(at, false, 'thawed')
  for (const part of contentsOf(at, arg(made, 0)).filter(isObj)) {
    if (part.kind === 'Object') link(part, [prototypeOf('Object')])
    if (closureOf(part, 'protos').includes(prototypeOf('Error'))) link(part, [prototypeOf('Error')])
    if (part.hidden) part.put(STRING, [ABSENT])
    for (const [name, values] of propertiesOf([part])) if (values.some(isBuiltin)) part.put(name, thawed)
    if (union(part.slot('keys'), part.slot('values')).some(isBuiltin)) lose(at, 'It may copy a built-in.')
  }
  return arg(made, 0).some(isBuiltin) ? union(arg(made, 0), thawed) : arg(made, 0)
}

/** The values, and all that they hold at any depth. */
export function contentsOf(at: Site, values: Values): Values {
  const reached = new Set<Value>(values)
  for (const value of reached) {
    const properties = propertiesOf([value])
    at.m.spend(1 + properties.length)
    for (const [, inner] of properties) for (const part of inner) reached.add(part)
    if (isObj(value)) for (const part of union(value.slot('keys'), value.slot('values'))) reached.add(part)
  }
  return [...reached]
}
