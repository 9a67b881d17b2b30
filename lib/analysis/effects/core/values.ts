import type { Site } from './machine'
import type { Obj } from './objects'
import type { Sequence } from './sequences'

/**
 * A constant stands for itself. Every other value stands for a set of run-time values, and an expression evaluates to
 * a list that must cover all that it can be: a value left out could hide a branch, and with it an effect.
 */
export type Value = Constant | Unknown | Builtin | Obj
export type Values = readonly Value[]
export type Constant = string | number | boolean | symbol | null | undefined

/** Some primitive. A string starts with `prefix` and is none of `except`; `tenant` says that it may hold tenant data. */
export type Unknown = {
  type: 'unknown'
  of: 'string' | 'number' | 'boolean'
  prefix: string
  except?: readonly string[]
  tenant: boolean
}

export type Key = string | symbol
/** One property name, or all the names that an unknown string or number can be. */
export type Selector = Key | Unknown

export type Call = { at: Site; self: Value; args: Sequence }
export type Model = (call: Call) => Values

/** Something that the sandbox has frozen: a built-in, a prototype, or a part of `ctx`. */
export type Builtin = {
  type: 'builtin'
  role: 'function' | 'prototype' | 'namespace' | 'capability' | 'context'
  name: string
  members: Map<Key, Values>
  proto: Builtin | null
  call?: Model
  construct?: Model
}

const unknown = (of: Unknown['of'], tenant: boolean): Unknown => ({ type: 'unknown', of, prefix: '', tenant })
export const STRING = unknown('string', false)
export const NUMBER = unknown('number', false)
export const BOOLEAN = unknown('boolean', false)
export const FROM_TENANT = {
  string: unknown('string', true),
  number: unknown('number', true),
  boolean: unknown('boolean', true),
}

export const NOTHING: Values = []
export const UNDEFINED: Values = [undefined]

export function builtin(role: Builtin['role'], name: string, parts: Partial<Builtin> = {}): Builtin {
  return { type: 'builtin', role, name, members: new Map(), proto: null, ...parts }
}

/** Any built-in function or prototype, as reached through a computed name. */
export const SOME_BUILTIN = builtin('function', 'a built-in chosen at run time')
/** Any member of Object.prototype: what a computed name finds in a lookup table beside its own entries. */
export const INHERITED = builtin('function', 'a member of Object.prototype')

/** Stands for the well-known symbols that the analysis does not follow. */
export const OTHER_SYMBOL = Symbol('other')

export const isConstant = (value: Value): value is Constant => typeof value !== 'object' || value === null
export const isUnknown = (value: Value): value is Unknown => !isConstant(value) && value.type === 'unknown'
export const isBuiltin = (value: Value): value is Builtin => !isConstant(value) && value.type === 'builtin'
export const isObj = (value: Value): value is Obj => !isConstant(value) && value.type === 'object'
export const isPrimitive = (value: Value): value is Constant | Unknown => isConstant(value) || isUnknown(value)
export const isNullish = (value: Value): value is null | undefined => value === null || value === undefined

/** Parsed JSON is one value that stands for the whole document and each part of it, primitives and gaps included. */
export const isJson = (value: Value): boolean => isObj(value) && value.kind === 'json'
export const isString = (value: Value): boolean =>
  typeof value === 'string' || (isUnknown(value) && value.of === 'string')
/** The handler's own functions and those of `ctx`: what can have an effect when it is called. */
export const isActive = (value: Value): boolean =>
  isObj(value) ? value.kind === 'Function' : isBuiltin(value) && value.role === 'capability'
export const isCallable = (value: Value): boolean =>
  isActive(value) || (isBuiltin(value) && (value.role === 'function' || Boolean(value.call)))

// No branch is ruled out because a built-in exists: the engine may lack one that our tables name.
export const mayBeUndefined = (value: Value): boolean =>
  value === undefined || isJson(value) || (isBuiltin(value) && value.role === 'function')
export const mayBeNullish = (value: Value): boolean => value === null || mayBeUndefined(value)
export const mayBeTruthy = (value: Value): boolean => !isConstant(value) || Boolean(value)

export function falsyPart(value: Value): Values {
  if (isConstant(value)) return value ? NOTHING : [value]
  if (isUnknown(value)) return value.of !== 'string' ? [value] : value.prefix === '' ? [''] : NOTHING
  if (isJson(value)) return [undefined, null, false, 0, '']
  return mayBeUndefined(value) ? UNDEFINED : NOTHING
}

/** Gives back `known` itself when `added` holds nothing new, which is how growth is noticed. */
export function union(known: Values, added: Values): Values {
  if (added.length === 0 || known === added) return known
  if (known.length === 0) return added
  const merged = added.length > 8 ? [...new Set([...known, ...added])] : appendMissing(known, added)
  return merged.length > known.length ? merged : known
}

function appendMissing(known: Values, added: Values): Values {
  let merged: Value[] | undefined
  for (const value of added) {
    if (known.includes(value)) continue
    merged ??= [...known]
    merged.push(value)
  }
  return merged ?? known
}

/** The union of what `each` gives for every item. Lists of values never hold a duplicate. */
export function gather<Item>(items: readonly Item[], each: (item: Item, index: number) => Values): Values {
  if (items.length === 1) return each(items[0] as Item, 0)
  const all = new Set<Value>()
  items.forEach((item, index) => {
    for (const value of each(item, index)) all.add(value)
  })
  return [...all]
}

export const unionOf = (...lists: Values[]): Values => lists.reduce(union, NOTHING)
