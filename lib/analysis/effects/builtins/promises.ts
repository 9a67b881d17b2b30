import { iterate, spreadAny } from '../core/iteration'
import { lose, type Site } from '../core/machine'
import { allocate, modelled, type Obj, record } from '../core/objects'
import { get } from '../core/properties'
import { listOf, nth, type Sequence, skip, toArray } from '../core/sequences'
import {
  type Call,
  isActive,
  isObj,
  type Model,
  NOTHING,
  UNDEFINED,
  union,
  unionOf,
  type Value,
  type Values,
} from '../core/values'
import { call } from '../language/calls'
import { arrayOf } from './arrays'
import { arg, type Owners } from './tables'

export function promiseOwners(): Owners {
  return {
    Promise: {
      construct,
      statics: {
        resolve: (made) => adopt(made.at, arg(made, 0)),
        reject: (made) => {
          made.at.m.thrown.add(arg(made, 0))
          return promiseOf(made.at, NOTHING)
        },
        all: combining((_, values) => values),
        allSettled: combining(settlement),
        race: first,
        any: (made) => {
          const { at } = made
          at.m.thrown.add([record(at, 'rejections', { errors: arrayOf(at, at.m.thrown.read()) })])
          return first(made)
        },
        try: (made) => adopt(made.at, call(made.at, arg(made, 0), UNDEFINED, skip(made.args, 1))),
        withResolvers,
      },
      members: {
        // biome-ignore lint/suspicious/noThenProperty: a table of members, never awaited
        then: (made) => chain(made, arg(made, 0), arg(made, 1)),
        catch: throughThen((made) => chain(made, UNDEFINED, arg(made, 0))),
        finally: throughThen((made) => {
          call(made.at, arg(made, 0), UNDEFINED, listOf())
          return chain(made, UNDEFINED, NOTHING)
        }),
      },
    },
  }
}

export function promiseOf(at: Site, values: Values): Values {
  const promise = allocate(at, 'Promise')
  promise.addTo('awaited', values)
  return [promise]
}

/** A promise of the values, which is the value itself if that is a promise already. */
function adopt(at: Site, values: Values): Values {
  return union(
    promiseOf(at, values),
    values.filter((value) => isObj(value) && value.kind === 'Promise'),
  )
}

export function awaited(at: Site, values: Values): Values {
  const reached = new Set<Value>(values)
  for (const value of reached) if (isObj(value)) for (const inner of value.slot('awaited')) reached.add(inner)
  at.m.spend(reached.size)
  // A promise whose `then` was overwritten may be an ordinary value.
  return [...reached].filter((value) => !isObj(value) || value.kind !== 'Promise' || value.slot('written').length > 0)
}

/** The `resolve` and `reject` of a promise or thenable. */
export function resolvers(promise: Obj): Sequence {
  const settle = (tag: string, act: (values: Values) => void) =>
    modelled(promise.at, `${tag} ${promise.tag}`, (made) => {
      act(arg(made, 0))
      return UNDEFINED
    })
  return listOf(
    [settle('resolve', (values) => promise.addTo('awaited', values))],
    [settle('reject', (values) => promise.m.thrown.add(values))],
  )
}

function construct(made: Call): Values {
  const promise = allocate(made.at, 'Promise')
  call(made.at, arg(made, 0), UNDEFINED, resolvers(promise))
  return [promise]
}

function withResolvers({ at }: Call): Values {
  const promise = allocate(at, 'Promise')
  const both = resolvers(promise)
  return [record(at, 'resolvers', { promise: [promise], resolve: nth(both, 0), reject: nth(both, 1) })]
}

function chain({ at, self }: Call, onValue: Values, onError: Values): Values {
  const values = awaited(at, [self])
  const passed = onValue.every(isActive) ? NOTHING : values
  const recovered = onError.some((handler) => handler !== undefined)
    ? call(at, onError, UNDEFINED, listOf(at.m.thrown.read()), 1)
    : NOTHING
  return promiseOf(at, unionOf(passed, call(at, onValue, UNDEFINED, listOf(values)), recovered))
}

/** `catch` and `finally` hand their callbacks to whatever `then` is. */
function throughThen(model: Model): Model {
  return (made) => {
    if (get(made.at, [made.self], 'then').some(isActive)) lose(made.at, 'It replaces the then of a promise.')
    return model(made)
  }
}

const first: Model = (made) => promiseOf(made.at, iterate(made.at, arg(made, 0)))

function combining(outcome: (at: Site, values: Values, place: string) => Values): Model {
  return (made) => {
    const { at } = made
    const list = spreadAny(at, arg(made, 0)) ?? listOf()
    const fixed = list.fixed.map((values, index) => outcome(at, awaited(at, values), String(index)))
    const more = list.more.length > 0 ? outcome(at, awaited(at, list.more), 'more') : NOTHING
    return promiseOf(at, [toArray(at, { ...list, fixed, more }, 'all')])
  }
}

function settlement(at: Site, value: Values, place: string): Values {
  return union(
    [record(at, `fulfilled ${place}`, { status: ['fulfilled'], value })],
    [record(at, 'rejected', { status: ['rejected'], reason: at.m.thrown.read() })],
  )
}
