import { addAccessor } from '../core/hooks'
import type { Site } from '../core/machine'
import { ABSENT, allocateBare, type Obj } from '../core/objects'
import { closureOf, get, link, write } from '../core/properties'
import { matches, toSelectors } from '../core/selectors'
import { listOf } from '../core/sequences'
import {
  BOOLEAN,
  type Call,
  gather,
  INHERITED,
  isActive,
  isCallable,
  isNullish,
  isObj,
  isPrimitive,
  isString,
  NOTHING,
  NUMBER,
  type Selector,
  SOME_BUILTIN,
  STRING,
  UNDEFINED,
  union,
  unionOf,
  type Value,
  type Values,
} from '../core/values'
import { call } from '../language/calls'
import { checkForwarding } from './forwarding'
import { builtinMember, prototypeOf } from './registry'
import { arg, type Members } from './tables'

export function objectMembers(): Members {
  return {
    toString: ({ at }: Call) => [at.m.text('[object ', false)],
    toLocaleString: localeString,
    valueOf: ({ at, self }: Call) => (isNullish(self) ? NOTHING : toObjects(at, [self])),
    'hasOwnProperty isPrototypeOf propertyIsEnumerable': () => [BOOLEAN],
    '__defineGetter__ __defineSetter__': defineAccessor,
    '__lookupGetter__ __lookupSetter__': lookUpAccessor,
    ['__proto__']: [SOME_BUILTIN, null],
  }
}

/** `table[name](…)` with a name that the table lacks: each member of Object.prototype at once. */
export function callInherited(made: Call): Values {
  const { at, self } = made
  checkForwarding('Object.prototype.toLocaleString', made)
  return unionOf(
    [at.m.text('[object ', false), BOOLEAN],
    toObjects(at, arg(made, 0)),
    isNullish(self) ? NOTHING : unionOf(toObjects(at, [self]), localeString(made), lookUpAccessor(made)),
    defineAccessor(made),
  )
}

/** `Object(value)`. */
export function toObjects(at: Site, values: Values): Values {
  const primitives = values.filter(isPrimitive)
  if (primitives.length === 0) return values
  const wrapper = allocateBare(at, 'Object', 'wrapper')
  if (primitives.some(isString)) wrapper.putUnlisted(NUMBER, [STRING])
  link(wrapper, [prototypeOf('Object'), ...primitives.filter((value) => !isNullish(value))])
  return union(
    values.filter((value) => !isPrimitive(value)),
    [wrapper],
  )
}

function localeString({ at, self }: Call): Values {
  const own = call(at, get(at, [self], 'toString').filter(isActive), [self], listOf())
  const plain = isObj(self) && self.kind === 'Object' && closureOf(self, 'protos').every(printsAsObject)
  // A computed name may have made `valueOf` its `toString`.
  const itself = get(at, [self], 'toString').includes(INHERITED) ? [self] : NOTHING
  return unionOf(own, [plain ? at.m.text('[object ', false) : STRING], itself)
}

const printsAsObject = (proto: Value) => proto === prototypeOf('Object') || (isObj(proto) && proto.kind === 'Object')

function defineAccessor(made: Call): Values {
  const functions = arg(made, 1).filter(isCallable)
  if (!isObj(made.self) || functions.length === 0) return UNDEFINED
  for (const selector of toSelectors(made.at.m, arg(made, 0))) {
    write(made.self, selector, [ABSENT, undefined])
    addAccessor(made.self, selector, functions, functions)
  }
  return UNDEFINED
}

function lookUpAccessor(made: Call): Values {
  const { at, self } = made
  const selectors = toSelectors(at.m, arg(made, 0))
  const plain = isObj(self) && self.kind === 'Object' && self.slot('protos').length === 1
  const mayBeBuiltin =
    !plain || selectors.some((selector) => builtinMember(prototypeOf('Object'), selector).some(Boolean))
  const holders = isObj(self) ? closureOf(self, 'protos').filter(isObj) : []
  const own = gather(holders, (holder) => accessorsOf(holder, selectors))
  return unionOf(UNDEFINED, own, mayBeBuiltin ? [SOME_BUILTIN] : NOTHING)
}

export function accessorsOf(holder: Obj, selectors: readonly Selector[]): Values {
  holder.watch()
  return gather([...holder.accessors], ([name, { getters, setters }]) =>
    typeof name === 'object' || selectors.some((selector) => matches(selector, name))
      ? union(getters, setters)
      : NOTHING,
  )
}
