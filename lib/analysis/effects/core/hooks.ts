import { resolvers } from '../builtins/promises'
import { prototypeOf } from '../builtins/registry'
import { call } from '../language/calls'
import { elementsOf, isDefaultIterator, iterate } from './iteration'
import { lose, type Site } from './machine'
import { json, type Obj, present } from './objects'
import { closureOf, get, loosen } from './properties'
import { matches } from './selectors'
import { listOf } from './sequences'
import {
  gather,
  INHERITED,
  isActive,
  isBuiltin,
  isCallable,
  isObj,
  type Key,
  NOTHING,
  NUMBER,
  OTHER_SYMBOL,
  type Selector,
  SOME_BUILTIN,
  STRING,
  union,
  unionOf,
  type Value,
  type Values,
} from './values'

// The engine calls some members unasked: getters, `toString`, `then`. Rather than find every place where it may,
// the analysis takes each one as called from the moment that it is stored.

const CONVERSIONS: Key[] = ['toString', 'valueOf', 'toLocaleString', 'toJSON', Symbol.toPrimitive, OTHER_SYMBOL]
const ITERATORS: Key[] = [Symbol.iterator, Symbol.asyncIterator]
/** Called only by the built-in methods of arrays, regular expressions, dates and iterators. */
const INNER_STEPS = ['join', 'exec', 'toISOString', 'next', 'return']
const HOOKS = [...CONVERSIONS, 'then', ...ITERATORS, ...INNER_STEPS]

export function noticeHooks(holder: Obj, selector: Selector, values: Values): void {
  if (holder.hooked || !values.some((value) => value !== INHERITED && isCallable(value))) return
  if (HOOKS.some((hook) => matches(selector, hook))) watchHooks(holder)
}

export function addAccessor(holder: Obj, selector: Selector, getters: Values, setters: Values): void {
  const known = holder.accessors.get(selector) ?? { getters: NOTHING, setters: NOTHING }
  const grown = { getters: union(known.getters, getters), setters: union(known.setters, setters) }
  if (grown.getters === known.getters && grown.setters === known.setters) return
  holder.accessors.set(selector, grown)
  holder.changed()
  watchHooks(holder)
}

function watchHooks(holder: Obj): void {
  if (holder.hooked) return
  holder.hooked = true
  holder.m.spawn(() => {
    const receivers = closureOf(holder, 'heirs')
    runAccessors(holder, receivers)
    runHooks(holder, receivers.filter(isObj))
  })
}

function runAccessors(holder: Obj, receivers: Values): void {
  const { at } = holder
  for (const [selector, { getters, setters }] of holder.accessors) {
    const isUsed = (names: Values) => names.some((name) => overlap(name as Selector, selector)) || at.m.isSettled()
    if (isUsed(holder.slot('asked'))) {
      const read = call(at, getters, receivers, listOf())
      // A setter may stand alone.
      holder.put(selector, setters.length > 0 ? union(read, [undefined]) : read)
    }
    const objects = receivers.filter(isObj)
    if (setters.length > 0 && isUsed(gather(objects, (receiver) => receiver.slot('written')))) {
      const assigned = gather(objects, (receiver) => present(receiver.own(selector)))
      // Built-in methods assign numbers unseen, to `length` and `lastIndex`.
      call(at, setters, receivers, listOf(union(assigned, [NUMBER])))
    }
  }
}

const overlap = (a: Selector, b: Selector) => typeof b === 'object' || matches(a, b)

function runHooks(holder: Obj, receivers: Obj[]): void {
  const { at } = holder
  const activeUnder = (key: Key) => holder.own(key).filter(isActive)
  for (const key of CONVERSIONS) call(at, activeUnder(key), receivers, listOf([STRING, undefined]))
  const borrows = [...CONVERSIONS, 'then', ...INNER_STEPS].some((key) => holder.own(key).some(isBorrowed))
  if (ITERATORS.some((key) => holder.own(key).some((one) => isDefaultIterator(one) || one === SOME_BUILTIN))) {
    lose(at, 'It gives an object the iterator of a built-in.')
  }
  for (const receiver of receivers) {
    const thens = activeUnder('then')
    if (thens.length > 0) call(at, thens, [receiver], resolvers(receiver))
    if (ITERATORS.some((key) => holder.own(key).some(isCallable))) iterate(at, [receiver], true)
    if (borrows) allowForBorrowedHook(at, receiver)
    const steps = gather(INNER_STEPS, activeUnder)
    if (steps.length > 0 && !isPlain(receiver)) {
      loseInnerSteps(at)
      if (receiver === holder && holder.kind !== 'Object') call(at, steps, [receiver], listOf([STRING]))
    }
  }
}

const isBorrowed = (value: Value) => isBuiltin(value) && value.role === 'function' && value !== INHERITED

/**
 * `copy[key] = row[key]` can make any built-in method the `toString` or `then` of `copy`. On plain data, the worst
 * that one can do is to move its elements about or to hand one to `await`.
 */
function allowForBorrowedHook(at: Site, receiver: Obj): void {
  if (!['Object', 'Array', 'json'].includes(receiver.kind) || hasInnerSteps(at, receiver)) {
    lose(at, 'It may give an object a built-in as its toString, then or the like.')
  }
  const elements = elementsOf(at, receiver)
  const moved = unionOf(elements, get(at, elements, 'value'), json(at, false, 'moved'), [SOME_BUILTIN])
  loosen(receiver, moved)
  receiver.put('length', [NUMBER])
  receiver.addTo('awaited', moved)
}

export function hasInnerSteps(at: Site, obj: Obj): boolean {
  return INNER_STEPS.some((key) => get(at, [obj], key).some(isActive))
}

export function loseInnerSteps(at: Site): void {
  lose(at, `It replaces a step that built-in methods take (${INNER_STEPS.join(', ')}).`)
}

function isPlain(obj: Obj): boolean {
  const plain: Values = [prototypeOf('Object'), prototypeOf('Function'), prototypeOf('Error')]
  return closureOf(obj, 'protos').every(
    (proto) => !isBuiltin(proto) || plain.includes(proto) || proto.role === 'context',
  )
}
