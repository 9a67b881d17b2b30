import { elementsOf, inOrder, iterate } from '../core/iteration'
import { cellAt, type Site } from '../core/machine'
import { allocate, isBare } from '../core/objects'
import { loosen } from '../core/properties'
import { allOf, isExact, listOf, skip, toArray } from '../core/sequences'
import { derived } from '../core/tenant-data'
import { concat, type Text, toTexts } from '../core/texts'
import { inTurns } from '../core/turns'
import {
  BOOLEAN,
  type Call,
  gather,
  isNullish,
  isObj,
  isPrimitive,
  type Model,
  mayBeUndefined,
  NOTHING,
  NUMBER,
  STRING,
  UNDEFINED,
  union,
  type Value,
  type Values,
} from '../core/values'
import { call } from '../language/calls'
import { acceptedBy } from '../language/guards'
import { booleans, mayDiffer, mayEqual, outcomesOf } from '../language/operators'
import { awaited, promiseOf } from './promises'
import { arg, gives, inputsOf, type Members, type Owners } from './tables'

export function arrayOwners(): Owners {
  const make = (made: Call) => arrayOf(made.at, union(allOf(made.args), UNDEFINED))
  return {
    Array: {
      call: make,
      construct: make,
      statics: {
        isArray: () => [BOOLEAN],
        of: ({ at, args }) => [toArray(at, args, 'of')],
        from: (made) => arrayOf(made.at, collect(made, false)),
        fromAsync: (made) => promiseOf(made.at, arrayOf(made.at, collect(made, true))),
      },
      members: arrayMembers(arrayOf),
    },
  }
}

export type MakeList = (at: Site, elements: Values) => Values

export function arrayOf(at: Site, elements: Values, kind = 'Array'): Values {
  const array = allocate(at, kind, 'made')
  array.putUnlisted(NUMBER, elements)
  return [array]
}

export function iteratorOf(at: Site, elements: Values): Values {
  const iterator = allocate(at, 'Iterator')
  iterator.addTo('yielded', elements)
  return [iterator]
}

export const elements = ({ at, self }: Call): Values => elementsOf(at, self)

/** Calls the callback as `forEach` does, and gives all that it returns. */
export function visit(made: Call): Values {
  return inTurns(made.at, elements(made), (element, turn) =>
    call(made.at, arg(made, 0), extra(made, arg(made, 1)), listOf(element, [NUMBER], extra(made, [made.self])), turn),
  )
}

/** An array's method hands its callback a `this` and the list itself. An iterator's hands it neither. */
function extra({ self }: Call, values: Values): Values {
  return isObj(self) && self.kind === 'Iterator' ? union(values, UNDEFINED) : values
}

/** The elements for which the callback may return something truthy. */
function select(made: Call): Values {
  return inTurns(made.at, elements(made), (element, turn) => {
    const args = listOf(element, [NUMBER], [made.self])
    const answers = call(made.at, arg(made, 0), arg(made, 1), args, turn)
    return outcomesOf(made.at, answers).truthy ? acceptedBy(made.at, arg(made, 0), arg(made, 1), args, turn) : NOTHING
  })
}

export function visiting(result: Model): Model {
  return (made) => {
    visit(made)
    return result(made)
  }
}

export const oneElement: Model = (made) => union(elements(made), UNDEFINED)

export function arrayMembers(makeList: MakeList): Members {
  const copy: Model = (made) => makeList(made.at, elements(made))
  const copyWith =
    (stored: Model): Model =>
    (made) =>
      makeList(made.at, union(elements(made), stored(made)))
  const itself: Model = ({ self }) => [self]
  const length: Model = () => [NUMBER]
  return {
    length: [NUMBER],
    // A hole stays a hole, and reads as undefined.
    map: (made) => makeList(made.at, union(visit(made), elements(made).includes(undefined) ? UNDEFINED : NOTHING)),
    flatMap: (made) => makeList(made.at, flatten(made.at, visit(made))),
    filter: (made) => makeList(made.at, select(made)),
    forEach: visiting(() => UNDEFINED),
    'find findLast': (made) => union(select(made), UNDEFINED),
    'findIndex findLastIndex': visiting(() => [NUMBER]),
    'some every': visiting(() => [BOOLEAN]),
    'reduce reduceRight': reduce,
    at: oneElement,
    includes,
    'indexOf lastIndexOf': () => [NUMBER],
    join,
    'toString toLocaleString': gives(STRING),
    'slice toReversed': copy,
    toSorted: comparing(copy),
    with: copyWith((made) => arg(made, 1)),
    toSpliced: copyWith(argumentsFrom(2)),
    concat: (made) => makeList(made.at, flatten(made.at, inputsOf(made))),
    flat: (made) => makeList(made.at, flattenDeep(made.at, elements(made))),
    keys: ({ at }) => iteratorOf(at, [NUMBER]),
    values: (made) => iteratorOf(made.at, elements(made)),
    entries: (made) => iteratorOf(made.at, [toArray(made.at, listOf([NUMBER], elements(made)), 'entry')]),
    push,
    unshift: rearranging(length, argumentsFrom(0)),
    // A method that is under way keeps to the old length, and finds undefined where an element was taken out.
    'pop shift': rearranging(oneElement, () => UNDEFINED),
    splice: rearranging(copy, (made) => union(argumentsFrom(2)(made), UNDEFINED)),
    fill: rearranging(itself, (made) => arg(made, 0)),
    'reverse copyWithin': rearranging(itself),
    sort: comparing(rearranging(itself)),
  }
}

function argumentsFrom(first: number): Model {
  return ({ args }) => allOf(skip(args, first))
}

/** After such a method, any element, or anything that it stores, may be at any index. */
function rearranging(result: Model, stored: Model = () => NOTHING): Model {
  return (made) => {
    if (isObj(made.self)) {
      loosen(made.self, union(elements(made), stored(made)))
      if (made.self.kind !== 'Array') made.self.put('length', [NUMBER])
    }
    return result(made)
  }
}

function push(made: Call): Values {
  if (!isObj(made.self) || made.self.kind !== 'Array') return rearranging(() => [NUMBER], argumentsFrom(0))(made)
  made.self.putUnlisted(NUMBER, allOf(made.args))
  return [NUMBER]
}

function comparing(model: Model): Model {
  return (made) => {
    call(made.at, arg(made, 0), UNDEFINED, listOf(elements(made), elements(made)))
    return model(made)
  }
}

export function reduce(made: Call): Values {
  const total = cellAt(made.at, 'total')
  total.add(made.args.required > 1 ? arg(made, 1) : union(elements(made), allOf(skip(made.args, 1))))
  const next = inTurns(made.at, elements(made), (element, turn) =>
    call(made.at, arg(made, 0), UNDEFINED, listOf(total.read(), element, [NUMBER], extra(made, [made.self])), turn),
  )
  total.add(next)
  return total.read()
}

/** One level: an array gives its elements, and anything else itself. JSON may be either. */
function flatten(at: Site, values: Values): Values {
  return gather(values, (value) => {
    if (!isObj(value) || (value.kind !== 'Array' && value.kind !== 'json')) return [value]
    // The analysis holds `arguments` as an array, but it is not flattened.
    const mayStay = value.kind === 'json' || value.at.node.type.includes('Function')
    return union(elementsOf(at, value), mayStay ? [value] : NOTHING)
  })
}

function flattenDeep(at: Site, values: Values): Values {
  const reached = new Set<Value>(values)
  for (const value of reached) for (const inner of flatten(at, [value])) reached.add(inner)
  return [...reached]
}

function collect(made: Call, async: boolean): Values {
  const { at } = made
  const sources = arg(made, 0).filter((source) => !isNullish(source))
  // A collection that was written to may have lost its iterator.
  const arrayLikes = sources.filter((source) =>
    isObj(source) ? isBare(source) || source.slot('written').length > 0 : !isPrimitive(source),
  )
  const indexed = gather(arrayLikes, (source) => elementsOf(at, source))
  const found = union(iterate(at, sources, async), async ? awaited(at, indexed) : indexed)
  const mapped = inTurns(at, found, (element, turn) =>
    call(at, arg(made, 1), arg(made, 2), listOf(element, [NUMBER]), turn),
  )
  return union(async ? awaited(at, mapped) : mapped, arg(made, 1).some(mayBeUndefined) ? found : NOTHING)
}

function includes(made: Call): Values {
  const wanted = arg(made, 0)
  const list = inOrder(made.at, made.self)
  const sure = list.fixed.slice(0, list.required)
  const surelyThere = made.args.fixed.length === 1 && isExact(made.args) && sure.some((one) => !mayDiffer(one, wanted))
  return booleans(mayEqual(elements(made), wanted), !surelyThere || sure.some((one) => one.length === 0))
}

function join(made: Call): Values {
  const { m } = made.at
  const list = inOrder(made.at, made.self)
  if (!isExact(list)) return derived(m, [STRING], inputsOf(made))
  const texts = (values: Values, blank: string) =>
    toTexts(
      m,
      gather(values, (v) => [v === undefined ? blank : v]),
    )
  const separator = texts(arg(made, 0), ',')
  const parts = list.fixed.map((values) =>
    texts(
      gather(values, (value) => [value ?? undefined]),
      '',
    ),
  )
  return parts.reduce<readonly Text[]>(
    (start, part, index) => concat(m, index > 0 ? concat(m, start, separator) : start, part),
    [''],
  )
}
