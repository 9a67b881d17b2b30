import { isDefaultIterator, iterate, iterateBuiltin } from '../core/iteration'
import { lose, type Site } from '../core/machine'
import { allocate, type Obj } from '../core/objects'
import { get } from '../core/properties'
import { listOf, toArray } from '../core/sequences'
import { inTurns } from '../core/turns'
import {
  BOOLEAN,
  type Call,
  gather,
  isBuiltin,
  isObj,
  type Model,
  NOTHING,
  NUMBER,
  UNDEFINED,
  union,
  type Value,
  type Values,
} from '../core/values'
import { call } from '../language/calls'
import { booleans, mayEqual } from '../language/operators'
import { arrayOf, iteratorOf } from './arrays'
import { arg, type Members, type Owners } from './tables'

export function collectionOwners(): Owners {
  const [maps, sets] = [mapMembers(), setMembers()]
  return {
    Map: { construct: newMap('Map'), statics: { groupBy }, members: maps },
    WeakMap: { construct: newMap('WeakMap'), members: maps },
    Set: { construct: newSet('Set'), members: sets },
    WeakSet: { construct: newSet('WeakSet'), members: sets },
  }
}

/** A method that throws unless its receiver is an object of the handler's. */
function on(model: (self: Obj, made: Call) => Values): Model {
  return (made) => (isObj(made.self) ? model(made.self, made) : NOTHING)
}

// Values under a constant string are kept apart from the rest, as in a lookup table.
const slotFor = (key: Value) => (typeof key === 'string' ? `under ${key}` : 'under others')

function put(map: Obj, keys: Values, values: Values): void {
  map.addTo('keys', keys)
  map.addTo('values', values)
  for (const key of keys) map.addTo(slotFor(key), values)
}

function lookUp(map: Obj, keys: Values): Values {
  const candidates = map.slot('keys').filter((key) => mayEqual([key], keys))
  map.m.spend(map.slot('keys').length >> 2)
  return gather(candidates, (key) => map.slot(slotFor(key)))
}

export function entriesOf(at: Site, map: Obj): Values {
  return gather(map.slot('keys'), (key) => [toArray(at, listOf([key], map.slot(slotFor(key))), slotFor(key))])
}

function newMap(kind: string): Model {
  return (made) => {
    const { at } = made
    const map = allocate(at, kind)
    for (const pair of iterate(at, arg(made, 0))) put(map, get(at, [pair], '0'), get(at, [pair], '1'))
    return [map]
  }
}

function mapMembers(): Members {
  const getOrInsert = (values: (made: Call) => Values) =>
    on((map, made) => {
      put(map, arg(made, 0), values(made))
      return lookUp(map, arg(made, 0))
    })
  return {
    size: [NUMBER, undefined],
    get: on((map, made) => union(lookUp(map, arg(made, 0)), UNDEFINED)),
    set: on((map, made) => {
      put(map, arg(made, 0), arg(made, 1))
      return [map]
    }),
    getOrInsert: getOrInsert((made) => arg(made, 1)),
    getOrInsertComputed: getOrInsert((made) => call(made.at, arg(made, 1), UNDEFINED, listOf(arg(made, 0)))),
    'has delete': () => [BOOLEAN],
    clear: () => UNDEFINED,
    keys: on((map, { at }) => iteratorOf(at, map.slot('keys'))),
    values: on((map, { at }) => iteratorOf(at, map.slot('values'))),
    entries: on((map, { at }) => iteratorOf(at, entriesOf(at, map))),
    forEach: on((map, made) => forEach(made, map.slot('keys'), (keys) => lookUp(map, keys))),
  }
}

function forEach(made: Call, keys: Values, valuesOf: (keys: Values) => Values): Values {
  inTurns(made.at, keys, (key, turn) =>
    call(made.at, arg(made, 0), arg(made, 1), listOf(valuesOf(key), key, [made.self]), turn),
  )
  return UNDEFINED
}

/** `kept from` has the lists whose every member the set holds, and undefined if it may be no such set. */
function setOf(at: Site, kind: string, values: Values, lists = UNDEFINED): Values {
  const set = allocate(at, kind)
  set.addTo('kept from', lists)
  set.addTo('values', values)
  return [set]
}

function newSet(kind: string): Model {
  return (made) => setOf(made.at, kind, iterate(made.at, arg(made, 0)), arg(made, 0))
}

function setMembers(): Members {
  const shrinking = (result: Values) =>
    on((set) => {
      set.addTo('kept from', UNDEFINED)
      return result
    })
  return {
    size: [NUMBER, undefined],
    add: on((set, made) => {
      set.addTo('values', arg(made, 0))
      return [set]
    }),
    has: on((set, made) => booleans(mayEqual(set.slot('values'), arg(made, 0)), true)),
    delete: shrinking([BOOLEAN]),
    clear: shrinking(UNDEFINED),
    'keys values': on((set, { at }) => iteratorOf(at, set.slot('values'))),
    entries: on((set, { at }) =>
      iteratorOf(at, [toArray(at, listOf(set.slot('values'), set.slot('values')), 'entry')]),
    ),
    forEach: on((set, made) => forEach(made, set.slot('values'), (values) => values)),
    'union intersection difference symmetricDifference': on((set, made) =>
      setOf(made.at, 'Set', union(set.slot('values'), otherSet(made))),
    ),
    'isSubsetOf isSupersetOf isDisjointFrom': on((_, made) => {
      otherSet(made)
      return [BOOLEAN]
    }),
  }
}

function otherSet(made: Call): Values {
  return gather(arg(made, 0).filter(isObj), (other) => {
    const ordinary = ['Set', 'Map'].includes(other.kind) && other.slot('written').length === 0
    if (!ordinary) lose(made.at, 'It combines a set with something that may not be one.')
    return union(other.slot('keys'), iterateBuiltin(made.at, other))
  })
}

export function groupElements(made: Call): { keys: Values; lists: Values } {
  // The engine hands this callback the global object as its `this`.
  if (arg(made, 1).some(mayUseThis)) lose(made.at, 'It groups by a function that uses this, which is globalThis there.')
  const elements = iterate(made.at, arg(made, 0))
  return { keys: call(made.at, arg(made, 1), UNDEFINED, listOf(elements, [NUMBER])), lists: arrayOf(made.at, elements) }
}

function mayUseThis(callback: Value): boolean {
  if (isBuiltin(callback)) return callback.name.includes('.prototype') || isDefaultIterator(callback)
  if (!isObj(callback) || !callback.code) return false
  const { type, start, end } = callback.code.node
  return type !== 'ArrowFunctionExpression' && /\b(this|super)\b/.test(callback.m.survey.script.slice(start, end))
}

function groupBy(made: Call): Values {
  const map = allocate(made.at, 'Map')
  const { keys, lists } = groupElements(made)
  put(map, keys, lists)
  return [map]
}
