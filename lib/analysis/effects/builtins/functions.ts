import { inOrder } from '../core/iteration'
import { cannotRun, lose, ownedBy } from '../core/machine'
import { modelled } from '../core/objects'
import { getAny, link, remove, set } from '../core/properties'
import { toSelectors } from '../core/selectors'
import { allOf, append, merge, type Sequence, skip } from '../core/sequences'
import { BOOLEAN, type Call, gather, isCallable, isObj, type Model, NUMBER, STRING, type Values } from '../core/values'
import { call } from '../language/calls'
import { construct } from '../language/classes'
import { arrayOf } from './arrays'
import { defineProperty, describeProperty } from './descriptors'
import { allNames, isContext, prototypesOf, setPrototypeOf } from './objects'
import { arg, gives, type Owners } from './tables'

export function functionOwners(): Owners {
  const compile: Model = ({ at, args }) => {
    // A copier's `new value.constructor()` can name it by chance, and gives it no code.
    if (allOf(args).length > 0) cannotRun(at, 'It makes code from a string, which cannot run here.')
    return []
  }
  return {
    Function: {
      call: compile,
      construct: compile,
      members: {
        call: (made) => call(made.at, [made.self], arg(made, 0), skip(made.args, 1)),
        apply: (made) => apply(made, [made.self], arg(made, 0), arg(made, 1)),
        bind,
        toString: gives(STRING),
        'name fileName': [STRING, undefined],
        'length lineNumber columnNumber': [NUMBER, undefined],
        'caller arguments': [undefined, null],
      },
    },
    Reflect: {
      statics: {
        apply: (made) => apply(made, arg(made, 0), arg(made, 1), arg(made, 2)),
        construct: upTo(2, (made) =>
          gather(arg(made, 1), (list) => construct(made.at, arg(made, 0), inOrder(made.at, list))),
        ),
        get: upTo(2, (made) => getAny(made.at, arg(made, 0), names(made))),
        set: upTo(
          3,
          reporting((made) => set(made.at, arg(made, 0), names(made), arg(made, 2))),
        ),
        deleteProperty: reporting((made) => remove(arg(made, 0), names(made))),
        defineProperty: reporting(defineProperty),
        setPrototypeOf: reporting(setPrototypeOf),
        getOwnPropertyDescriptor: describeProperty,
        getPrototypeOf: prototypesOf,
        ownKeys,
        'has isExtensible preventExtensions': () => [BOOLEAN],
      },
    },
  }
}

const names = (made: Call) => toSelectors(made.at.m, arg(made, 1))

function reporting(act: (made: Call) => unknown): Model {
  return (made) => {
    act(made)
    return [BOOLEAN]
  }
}

/** Reflect takes a receiver or a new target as one more argument. */
function upTo(count: number, model: Model): Model {
  return (made) => {
    if (made.args.fixed.length > count || made.args.more.length > 0) {
      lose(made.at, 'The analysis does not follow Reflect with another receiver.')
    }
    return model(made)
  }
}

function apply({ at }: Call, callees: Values, self: Values, lists: Values): Values {
  return gather(lists, (list) => call(at, callees, self, inOrder(at, list)))
}

function bind(made: Call): Values {
  const { at, self } = made
  if (!isCallable(self)) return []
  // Each target has a bound function of its own, so that `name` and `fn.bind()` stay paired.
  const targets = ownedBy(at, 'bound targets', (): Values[number][] => [])
  if (!targets.includes(self) && targets.length < 16) targets.push(self)
  const tag = `bound ${targets.indexOf(self)}`
  const first = ownedBy(at, `${tag} arguments`, (): { list: Sequence } => ({ list: skip(made.args, 1) }))
  const bound = modelled(at, tag, (later) =>
    call(later.at, bound.slot('target'), bound.slot('self'), append(first.list, later.args)),
  )
  bound.addTo('target', [self])
  if (isObj(self)) link(bound, self.slot('protos'))
  bound.addTo('self', arg(made, 0))
  const merged = merge(first.list, skip(made.args, 1))
  if (merged !== first.list) bound.changed()
  first.list = merged
  return [bound]
}

function ownKeys(made: Call): Values {
  if (!arg(made, 0).every((value) => isObj(value) || isContext(value))) lose(made.at, 'It takes a built-in apart.')
  made.at.m.symbolsMade.add([Symbol.iterator])
  arrayOf(made.at, made.at.m.symbolsMade.read())
  return allNames(made)
}
