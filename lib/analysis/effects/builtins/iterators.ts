import { iterate } from '../core/iteration'
import { isBare, record } from '../core/objects'
import { allOf } from '../core/sequences'
import { BOOLEAN, type Call, isObj, NOTHING, STRING, UNDEFINED, union, unionOf, type Values } from '../core/values'
import { arrayOf, elements, iteratorOf, oneElement, reduce, visit, visiting } from './arrays'
import { awaited, promiseOf } from './promises'
import { arg, gives, type Owners, unfollowed, unfollowedMethod } from './tables'

/** Generators and the iterators of built-ins, as one class. */
export function iteratorOwners(): Owners {
  const rest = (made: Call) => iteratorOf(made.at, elements(made))
  return {
    Iterator: {
      construct: unfollowed('new Iterator'),
      statics: {
        concat: ({ at, args }) => iteratorOf(at, iterate(at, allOf(args))),
        'from zip zipKeyed': unfollowed('this way of making an iterator'),
      },
      members: {
        next: (made) => resume(made, arg(made, 0), NOTHING),
        return: (made) => resume(made, NOTHING, arg(made, 0)),
        throw: (made) => {
          made.at.m.thrown.add(arg(made, 0))
          return resume(made, NOTHING, NOTHING)
        },
        map: (made) => iteratorOf(made.at, visit(made)),
        flatMap,
        filter: visiting(rest),
        'take drop': rest,
        toArray: (made) => arrayOf(made.at, elements(made)),
        'chunks windows': (made) => iteratorOf(made.at, arrayOf(made.at, elements(made))),
        forEach: visiting(() => UNDEFINED),
        find: visiting(oneElement),
        'some every': visiting(() => [BOOLEAN]),
        includes: () => [BOOLEAN],
        join: gives(STRING),
        reduce,
      },
    },
  }
}

function flatMap(made: Call): Values {
  const inner = visit(made)
  // Here an object with only a `next` counts as iterable.
  if (inner.some((value) => isObj(value) && isBare(value))) unfollowedMethod('flatMap over such objects')(made)
  return iteratorOf(made.at, iterate(made.at, inner))
}

function resume({ at, self }: Call, sent: Values, returned: Values): Values {
  // The methods of an async generator answer any other receiver with a rejected promise.
  if (!isObj(self)) return promiseOf(at, NOTHING)
  const async = self.slot('async').length > 0
  self.addTo('sent', sent)
  self.addTo('returned', async ? awaited(at, returned) : returned)
  const value = unionOf(self.slot('yielded'), self.slot('returned'), UNDEFINED)
  const step = [record(at, 'step', { value, done: [BOOLEAN] })]
  return async ? promiseOf(at, step) : union(step, promiseOf(at, NOTHING))
}
