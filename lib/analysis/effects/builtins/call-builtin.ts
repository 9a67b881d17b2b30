import { hasInnerSteps, loseInnerSteps } from '../core/hooks'
import { lose } from '../core/machine'
import {
  type Builtin,
  type Call,
  gather,
  INHERITED,
  isCallable,
  isNullish,
  isObj,
  isPrimitive,
  NOTHING,
  SOME_BUILTIN,
  type Values,
} from '../core/values'
import { callInherited, toObjects } from './object-prototype'
import { unfollowed } from './tables'

const BORROWABLE = /^(?!Object|Function)\w+\.prototype\./
const CONSTRUCTS_THIS = /^(Array|Uint8Array|Promise)\.(?!prototype|isArray)/

export function callBuiltin(callee: Builtin, made: Call): Values {
  const { at, self } = made
  at.m.spend(2)
  if (callee === INHERITED) return callInherited(made)
  if (callee === SOME_BUILTIN) return unfollowed(callee.name)(made)
  if (isObj(self) && self.kind === 'Object' && BORROWABLE.test(callee.name) && !callee.name.startsWith('Error')) {
    if (hasInnerSteps(at, self)) loseInnerSteps(at)
  }
  if (isObj(self) && self.kind !== 'Iterator' && callee.name.startsWith('Iterator.prototype.')) loseInnerSteps(at)
  if (isPrimitive(self) && !isNullish(self) && callee.name.startsWith('Array.prototype.')) {
    return gather(toObjects(at, [self]), (wrapper) => callBuiltin(callee, { ...made, self: wrapper }))
  }
  if (isCallable(self) && self !== SOME_BUILTIN && CONSTRUCTS_THIS.test(callee.name)) {
    if (isObj(self) || !callee.name.startsWith(`${(self as Builtin).name}.`)) {
      lose(at, `It calls ${callee.name} on another constructor.`)
    }
  }
  return callee.call?.(made) ?? NOTHING
}

export function constructBuiltin(callee: Builtin, made: Call): Values {
  if (callee === INHERITED) return callInherited(made)
  if (callee === SOME_BUILTIN) return unfollowed(callee.name)(made)
  return callee.construct?.(made) ?? NOTHING
}
