import { defaultIterator } from '../core/iteration'
import { kept } from '../core/machine'
import { matches } from '../core/selectors'
import {
  type Builtin,
  builtin,
  gather,
  INHERITED,
  isPrimitive,
  type Key,
  NOTHING,
  NUMBER,
  type Selector,
  SOME_BUILTIN,
  STRING,
  UNDEFINED,
  type Unknown,
  union,
  type Values,
} from '../core/values'
import { arrayOwners } from './arrays'
import { collectionOwners } from './collections'
import { errorOwners } from './errors'
import { functionOwners } from './functions'
import { globalOwners } from './globals'
import { iteratorOwners } from './iterators'
import { objectOwners } from './objects'
import { plainDataOwners } from './plain-data'
import { promiseOwners } from './promises'
import { proxyOwners } from './proxies'
import { stringOwners } from './strings'
import type { Members, Owner } from './tables'
import { urlOwners } from './urls'

/** The built-in class of an object. `json` is any of the classes that JSON can hold. */
export type Kind = 'Object' | 'Array' | 'Function' | 'Promise' | 'Iterator' | 'json' | (string & {})

const ITERABLE = ['Array', 'String', 'Map', 'Set', 'Iterator', 'URLSearchParams', 'Uint8Array']
const JSON_CLASSES = ['Array', 'String', 'Number', 'Boolean']

type Registry = { globals: Map<string, Builtin>; prototypes: Map<string, Builtin>; anywhere: Map<Key, Values> }

// Built on first use, because the models import the interpreter and the interpreter imports them.
let built: Registry | undefined
export function registry(): Registry {
  built ??= build()
  return built
}

export const prototypeOf = (kind: Kind): Builtin => registry().prototypes.get(kind) as Builtin

function build(): Registry {
  const tables = [objectOwners, functionOwners, arrayOwners, iteratorOwners, stringOwners, collectionOwners]
  const more = [promiseOwners, errorOwners, urlOwners, plainDataOwners, globalOwners, proxyOwners]
  const owners = [...tables, ...more].flatMap((table): [string, Owner][] => Object.entries(table()))
  const objectPrototype = builtin('prototype', 'Object.prototype')
  const functionPrototype = builtin('prototype', 'Function.prototype', {
    proto: objectPrototype,
    call: () => UNDEFINED,
  })
  const prototypes = new Map([
    ['Object', objectPrototype],
    ['Function', functionPrototype],
  ])
  const globals = new Map<string, Builtin>()
  const anywhere = new Map<Key, Values>()

  for (const [name, { call, construct, statics = {}, members }] of owners) {
    const callable = Boolean(call ?? construct)
    const proto = callable ? functionPrototype : objectPrototype
    const global = builtin(callable ? 'function' : 'namespace', name, { call, construct, proto })
    globals.set(name, global)
    install(global, statics, functionPrototype)
    if (!members) continue
    const prototype = prototypes.get(name) ?? builtin('prototype', `${name}.prototype`, { proto: objectPrototype })
    prototypes.set(name, prototype)
    global.members.set('prototype', [prototype])
    prototype.members.set('constructor', [global])
    install(prototype, members, functionPrototype)
    if (ITERABLE.includes(name)) prototype.members.set(Symbol.iterator, [defaultIterator(name, functionPrototype)])
    if (name === 'Iterator') prototype.members.set(Symbol.asyncIterator, [defaultIterator(name, functionPrototype)])
    addMembers(anywhere, prototype)
    addMembers(anywhere, global)
  }

  const anyJson = builtin('prototype', 'json', { proto: objectPrototype })
  for (const name of JSON_CLASSES) addMembers(anyJson.members, prototypes.get(name) as Builtin)
  for (const [key, values] of objectPrototype.members) {
    if (anyJson.members.has(key)) anyJson.members.set(key, union(anyJson.members.get(key) ?? NOTHING, values))
  }
  return { globals, prototypes: prototypes.set('json', anyJson), anywhere }
}

function install(holder: Builtin, members: Members, proto: Builtin): void {
  for (const [names, member] of Object.entries(members)) {
    for (const name of names.split(' ')) {
      const method = typeof member === 'function' && { call: member, proto }
      holder.members.set(name, method ? [builtin('function', `${holder.name}.${name}`, method)] : (member as Values))
    }
  }
}

function addMembers(all: Map<Key, Values>, source: Builtin): void {
  for (const [key, values] of source.members) all.set(key, union(all.get(key) ?? NOTHING, values))
}

export function builtinMember(holder: Builtin, selector: Selector): Values {
  if (holder === SOME_BUILTIN || holder === INHERITED) return memberOfStandIn(holder, selector)
  const inherited = () => (holder.proto ? builtinMember(holder.proto, selector) : UNDEFINED)
  if (selector === Symbol.toPrimitive && holder.name === 'Date.prototype') return [SOME_BUILTIN]
  if (typeof selector !== 'object') return holder.members.get(selector) ?? inherited()
  return selector.of === 'number' ? UNDEFINED : union(membersMatching(holder, selector), inherited())
}

/** A whole prototype's methods are too many to follow, so one value stands for them. */
function membersMatching(holder: Builtin, selector: Unknown): Values {
  if (selector.prefix === '' && holder.role === 'prototype')
    return kept(underAnyName, holder, () => findMatching(holder, STRING))
  return findMatching(holder, selector)
}

const underAnyName = new Map<Builtin, Values>()

function findMatching(holder: Builtin, selector: Unknown): Values {
  const members = [...holder.members].flatMap(([key, values]) => (matches(selector, key) ? values : []))
  if (holder.role !== 'prototype' || members.length === 0) return [...new Set(members)]
  if (holder.name === 'Object.prototype') return [INHERITED]
  return [...new Set(members.filter(isPrimitive)), SOME_BUILTIN]
}

function memberOfStandIn(standIn: Builtin, selector: Selector): Values {
  if (typeof selector === 'object' && selector.of === 'number') return UNDEFINED
  if (typeof selector !== 'string') return [SOME_BUILTIN, STRING, NUMBER, true, false, null, undefined]
  const { anywhere, globals } = registry()
  if (standIn === SOME_BUILTIN) return union(anywhere.get(selector) ?? NOTHING, UNDEFINED)
  const holders = [globals.get('Object') as Builtin, prototypeOf('Function'), prototypeOf('Object')]
  return gather(holders, (holder) => union(builtinMember(holder, selector), UNDEFINED))
}
