import { hasInnerSteps, loseInnerSteps } from '../core/hooks'
import { lose } from '../core/machine'
import { isBare } from '../core/objects'
import { closureOf, get } from '../core/properties'
import {
  type Builtin,
  type Call,
  gather,
  INHERITED,
  isBuiltin,
  isCallable,
  isNullish,
  isObj,
  isPrimitive,
  NOTHING,
  SOME_BUILTIN,
  union,
  type Value,
  type Values,
} from '../core/values'
import { checkForwarding } from './forwarding'
import { callInherited, toObjects } from './object-prototype'
import { prototypeOf } from './registry'
import { arg, unfollowed } from './tables'

const BORROWABLE = /^(?!Object|Function)\w+\.prototype\./
const CONSTRUCTS_THIS = /^(Array|Uint8Array|Promise)\.(?!prototype|isArray)/
const ITERATOR_HELPER = /^Iterator\.prototype\.(?!next|return|throw)/
const USES_SPECIES = /^Array\.prototype\.(map|filter|slice|splice|concat|flat|flatMap)$/
const TAKES_PATTERN = /^String\.prototype\.(match|replace|split)|^RegExp$/
const HAS_SPECIES = ['Uint8Array', 'ArrayBuffer', 'RegExp', SOME_BUILTIN.name]

export function callBuiltin(callee: Builtin, made: Call): Values {
  const { at, self } = made
  at.m.spend(2)
  if (callee === INHERITED) return callInherited(made)
  if (callee === SOME_BUILTIN) return unfollowed(callee.name)(made)
  if (isObj(self) && isBare(self) && BORROWABLE.test(callee.name) && !callee.name.startsWith('Error')) {
    if (hasInnerSteps(at, self)) loseInnerSteps(at)
  }
  if (isObj(self) && self.kind !== 'Iterator' && callee.name.startsWith('Iterator.prototype.')) loseInnerSteps(at)
  if (isObj(self) && ITERATOR_HELPER.test(callee.name) && self.slot('async').length > 0) {
    lose(at, 'It uses an iterator helper on an async generator.')
  }
  if (isPrimitive(self) && !isNullish(self) && callee.name.startsWith('Array.prototype.')) {
    const wrapped = gather(toObjects(at, [self]), (wrapper) => callBuiltin(callee, { ...made, self: wrapper }))
    // The engine's `find` and its kin hand their callback the primitive itself.
    return callee.name.includes('.find') ? union(wrapped, callee.call?.(made) ?? NOTHING) : wrapped
  }
  if (isCallable(self) && self !== SOME_BUILTIN && CONSTRUCTS_THIS.test(callee.name)) {
    if (isObj(self) || !callee.name.startsWith(`${(self as Builtin).name}.`)) {
      lose(at, `It calls ${callee.name} on another constructor.`)
    }
  }
  if (USES_SPECIES.test(callee.name) && hasOtherSpecies(made)) lose(at, 'It may give an array another constructor.')
  if (TAKES_PATTERN.test(callee.name) && arg(made, 0).some(posesAsRegExp)) {
    lose(at, 'It may use an object that only inherits from a regular expression.')
  }
  checkForwarding(callee.name, made)
  return callee.call?.(made) ?? NOTHING
}

/** An array's `constructor` makes the results of its methods, and a typed array would turn their elements into numbers. */
function hasOtherSpecies({ at, self }: Call): boolean {
  if (!isObj(self) || self.slot('written').length === 0) return false
  const constructors = get(at, [self], 'constructor')
  // A bound function inherits what its target does, the species too.
  return constructors.some((one) => (isBuiltin(one) ? HAS_SPECIES.includes(one.name) : isObj(one) && one.model))
}

function posesAsRegExp(pattern: Value): boolean {
  if (!isObj(pattern) || pattern.kind === 'RegExp') return false
  return closureOf(pattern, 'protos').some((proto) => proto === prototypeOf('RegExp') || proto === SOME_BUILTIN)
}

export function constructBuiltin(callee: Builtin, made: Call): Values {
  if (callee === INHERITED) return callInherited(made)
  if (callee === SOME_BUILTIN) return unfollowed(callee.name)(made)
  return callee.construct?.(made) ?? NOTHING
}
