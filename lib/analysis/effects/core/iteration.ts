import { iteratorOf } from '../builtins/arrays'
import { entriesOf } from '../builtins/collections'
import { awaited } from '../builtins/promises'
import { call } from '../language/calls'
import { lose, type Site } from './machine'
import { json, type Obj } from './objects'
import { get } from './properties'
import { allOf, anyNumberOf, fromArray, listOf, merge, type Sequence } from './sequences'
import {
  type Builtin,
  builtin,
  gather,
  isBuiltin,
  isCallable,
  isNullish,
  isObj,
  isString,
  isUnknown,
  NOTHING,
  NUMBER,
  union,
  unionOf,
  type Value,
  type Values,
} from './values'

/** What a value holds at its indexes, as array methods see it. */
export function elementsOf(at: Site, value: Value): Values {
  if (!isObj(value)) return get(at, [value], NUMBER)
  if (value.kind === 'Iterator') {
    const isArrayLike = get(at, [value], 'length').some((length) => length !== undefined)
    return union(value.slot('yielded'), isArrayLike ? get(at, [value], NUMBER) : NOTHING)
  }
  if (value.kind === 'Uint8Array') return union(get(at, [value], NUMBER), [NUMBER])
  return isOrdinaryArray(value) ? allOf(fromArray(value)) : get(at, [value], NUMBER)
}

/** The same in order, as `apply` sees it. */
export function inOrder(at: Site, value: Value): Sequence {
  if (isNullish(value)) return listOf()
  return isOrdinaryArray(value) ? fromArray(value as Obj) : anyNumberOf(elementsOf(at, value))
}

function isOrdinaryArray(value: Value): boolean {
  return isObj(value) && value.kind === 'Array' && value.slot('protos').length === 1
}

/** What `for…of` gets from the values. */
export function iterate(at: Site, values: Values, async = false): Values {
  return gather(values, (value) => {
    const own = ownIterators(at, value, async)
    const stepped = own.length > 0 ? step(at, call(at, own, [value], listOf()), async) : NOTHING
    const found = union(stepped, iterateBuiltin(at, value))
    // What an async iterator of the handler's gives is not awaited again.
    return async ? union(stepped, awaited(at, found)) : found
  })
}

/** What spreading one value gives, in order where that is known. */
export function spread(at: Site, value: Value): Sequence {
  const inPlace = isOrdinaryArray(value) && ownIterators(at, value, false).length === 0
  return inPlace ? fromArray(value as Obj) : anyNumberOf(iterate(at, [value]))
}

export function spreadAny(at: Site, values: Values): Sequence | null {
  const lists = values.filter((value) => !isNullish(value)).map((value) => spread(at, value))
  return lists.length > 0 ? lists.reduce(merge) : null
}

/** The `Symbol.iterator` of a built-in class. */
export function defaultIterator(owner: string, proto: Builtin): Builtin {
  const method: Builtin = builtin('function', 'Symbol.iterator', {
    proto,
    call: ({ at, self }) => {
      if (owner === 'Iterator') return [self]
      if (isNullish(self)) return NOTHING
      if (!get(at, [self], Symbol.iterator).includes(method)) lose(at, 'It borrows the iterator of a built-in.')
      return iteratorOf(at, iterateBuiltin(at, self))
    },
  })
  return method
}

export const isDefaultIterator = (value: Value): boolean => isBuiltin(value) && value.name === 'Symbol.iterator'

export function ownIterators(at: Site, value: Value, async: boolean): Values {
  if (!isObj(value) || at.m.symbolsMade.read().length === 0) return NOTHING
  const methods = union(get(at, [value], Symbol.iterator), async ? get(at, [value], Symbol.asyncIterator) : NOTHING)
  return methods.filter((method) => !isDefaultIterator(method) && isCallable(method))
}

export function iterateBuiltin(at: Site, value: Value): Values {
  if (isString(value)) return [at.m.text('', isUnknown(value) && value.tenant)]
  if (!isObj(value)) return NOTHING
  const own = contentsOf(at, value)
  const mayBorrow = value.kind === 'Object' || (value.slot('protos').length > 1 && value.tag !== 'Iterator generator')
  if (!mayBorrow || !get(at, [value], Symbol.iterator).some(isDefaultIterator)) return own
  // With another prototype it may iterate like an array, like a string, or as its own iterator and step.
  const asString = value.kind === 'json' ? NOTHING : json(at, false, 'character')
  return unionOf(own, elementsOf(at, value), asString, get(at, [value], 'value'))
}

function contentsOf(at: Site, value: Obj): Values {
  if (value.kind === 'Map') return entriesOf(at, value)
  if (value.kind === 'Set') return value.slot('values')
  if (value.kind === 'URLSearchParams') return value.slot('pairs')
  return value.kind === 'Object' ? NOTHING : elementsOf(at, value)
}

function step(at: Site, iterators: Values, async: boolean): Values {
  const results = gather(iterators, (iterator) => {
    call(at, get(at, [iterator], 'return'), [iterator], listOf())
    if (isObj(iterator) && iterator.kind === 'Iterator') return NOTHING
    return call(at, get(at, [iterator], 'next'), [iterator], listOf())
  })
  const yielded = gather(iterators.filter(isObj), (iterator) => iterator.slot('yielded'))
  return unionOf(get(at, async ? awaited(at, results) : results, 'value'), yielded)
}
