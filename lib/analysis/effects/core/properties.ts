import { builtinMember, prototypeOf } from '../builtins/registry'
import { lose, type Site } from './machine'
import { ABSENT, type Obj, UNLISTED, without } from './objects'
import { matches, mayBeNumeric } from './selectors'
import {
  gather,
  INHERITED,
  isActive,
  isBuiltin,
  isConstant,
  isJson,
  isNullish,
  isObj,
  isPrimitive,
  isUnknown,
  NOTHING,
  NUMBER,
  OTHER_SYMBOL,
  type Selector,
  SOME_BUILTIN,
  STRING,
  UNDEFINED,
  type Unknown,
  union,
  type Value,
  type Values,
} from './values'

const WRAPPERS = { string: 'String', number: 'Number', boolean: 'Boolean' } as const

export function get(at: Site, values: Values, selector: Selector): Values {
  return gather(values, (value) => {
    if (isNullish(value)) return NOTHING
    const found = lookUp(at, value, selector, [])
    if (found.includes(OTHER_SYMBOL)) lose(at, 'It uses a symbol that changes how built-ins behave.')
    // What stands for the prototype of all functions is also that of generator functions, which has one.
    if (value === prototypeOf('Function') && selector === 'prototype') lose(at, 'It takes a built-in apart.')
    // A built-in stands for the buffer, but unlike one it can be written to.
    if (isObj(value) && value.kind === 'Uint8Array' && matches(selector, 'buffer')) {
      lose(at, 'The analysis does not follow ArrayBuffer.')
    }
    if (!matches(selector, '__proto__')) return found
    return union(found, isObj(value) ? ownPrototypes(value) : value === prototypeOf('Object') ? [null] : NOTHING)
  })
}

export function getAny(at: Site, values: Values, selectors: readonly Selector[]): Values {
  return gather(selectors, (selector) => get(at, values, selector))
}

/** The built-in prototypes are left out: looking up `__proto__` finds a stand-in for them. */
function ownPrototypes(obj: Obj): Values {
  return obj.slot('protos').filter((proto) => !isBuiltin(proto) || proto.role !== 'prototype')
}

function lookUp(at: Site, value: Value, selector: Selector, visited: Obj[]): Values {
  at.m.spend(1 + visited.length)
  if (isNullish(value)) return UNDEFINED
  if (isBuiltin(value)) return builtinMember(value, selector)
  if (!isObj(value)) return primitiveMember(at, value, selector)
  if (visited.includes(value)) return NOTHING
  visited.push(value)
  if (value.intercept) return nested(at, () => value.intercept?.(at, selector) ?? NOTHING)
  const own = value.own(selector)
  if (!own.includes(ABSENT)) return own
  const inherited = nested(at, () => gather(value.slot('protos'), (proto) => lookUp(at, proto, selector, visited)))
  // JSON already stands for undefined, which would otherwise be spelt out in the names made from it.
  return union(without(own, ABSENT), own.includes(value) && isJson(value) ? without(inherited, undefined) : inherited)
}

function nested({ m }: Site, work: () => Values): Values {
  m.enter()
  const values = work()
  m.leave()
  return values
}

function primitiveMember(at: Site, value: string | number | boolean | symbol | Unknown, selector: Selector): Values {
  if (typeof value === 'symbol') return selector === 'description' ? [STRING, undefined] : [OTHER_SYMBOL]
  const type = isConstant(value) ? (typeof value as keyof typeof WRAPPERS) : value.of
  const members = builtinMember(prototypeOf(WRAPPERS[type]), selector)
  if (type !== 'string' || !mayBeNumeric(selector)) return members
  return union(members, [at.m.text('', isUnknown(value) && value.tenant)])
}

/** An assignment. Setters need no care here, because the hooks of an object run whenever it grows. */
export function set(at: Site, targets: Values, selectors: readonly Selector[], values: Values): void {
  at.m.spend(targets.length * selectors.length)
  for (const target of targets) {
    if (isBuiltin(target)) {
      // `groups[key].total += 1` can name a built-in too. That throws, and is no attempt on it.
      const byChance = (target === SOME_BUILTIN || target === INHERITED) && !values.some(isActive)
      if (!byChance) lose(at, 'It changes a built-in or ctx, which are frozen here.')
    }
    if (!isObj(target)) continue
    for (const selector of selectors) {
      write(target, selector, values)
      if (!matches(selector, '__proto__')) continue
      const protos = values.filter((value) => value === null || !isPrimitive(value))
      inherit(at, target, protos)
    }
  }
}

export function write(target: Obj, selector: Selector, values: Values): void {
  if (target.kind === 'Array' || target.kind === 'json') {
    if (matches(selector, 'length')) loosen(target, UNDEFINED)
    // Writing past the end leaves holes.
    if (mayBeNumeric(selector) && target.own(selector).includes(ABSENT)) target.addTo('items', UNDEFINED)
  }
  target.put(selector, values)
  target.addTo('written', [selector])
}

/** Any element may now be missing, or be one of `values`. */
export function loosen(list: Obj, values: Values): void {
  list.put(NUMBER, union(values, [UNLISTED]))
}

export function remove(targets: Values, selectors: readonly Selector[]): void {
  for (const target of targets.filter(isObj)) {
    for (const selector of selectors) write(target, selector, [ABSENT])
    if (selectors.some(mayBeNumeric)) target.addTo('items', UNDEFINED)
  }
}

/** Gives an object more prototypes. Any value may be one: a primitive stands for its wrapper's. */
export function inherit(at: Site, heir: Obj, protos: Values): void {
  // A function that inherits from a built-in constructor is called by built-ins, as the species of their results.
  if (heir.kind === 'Function' && !protos.every((proto) => isJson(proto) || isNullish(proto))) {
    lose(at, 'It changes the prototype of a function.')
  }
  link(heir, protos)
}

export function link(heir: Obj, protos: Values): void {
  heir.addTo('protos', without(protos, heir))
  for (const proto of protos) if (isObj(proto) && proto !== heir) proto.addTo('heirs', [heir])
}

/** An object and all that the slot leads to, step after step. */
export function closureOf(start: Obj, slot: 'protos' | 'heirs' | 'parents'): Values {
  const reached = new Set<Value>([start])
  for (const value of reached) if (isObj(value)) for (const next of value.slot(slot)) reached.add(next)
  start.m.spend(reached.size)
  return [...reached]
}
