import { propertiesOf } from '../core/draft'
import { addAccessor } from '../core/hooks'
import { lose, type Site } from '../core/machine'
import { ABSENT, record } from '../core/objects'
import { get, getAny, write } from '../core/properties'
import { toSelectors } from '../core/selectors'
import {
  BOOLEAN,
  type Call,
  gather,
  isBuiltin,
  isCallable,
  isObj,
  type Selector,
  UNDEFINED,
  union,
  type Value,
  type Values,
} from '../core/values'
import { accessorsOf } from './object-prototype'
import { isContext } from './objects'
import { arg } from './tables'

export function defineProperty(made: Call): Values {
  define(made.at, arg(made, 0), toSelectors(made.at.m, arg(made, 1)), arg(made, 2))
  return arg(made, 0)
}

export function defineProperties(at: Site, targets: Values, descriptors: Values): Values {
  for (const [name, descriptor] of propertiesOf(descriptors)) define(at, targets, [name], descriptor)
  return targets
}

function define(at: Site, targets: Values, selectors: readonly Selector[], descriptors: Values): void {
  if (targets.some(isBuiltin)) lose(at, 'It changes a built-in or ctx, which are frozen here.')
  const getters = get(at, descriptors, 'get').filter(isCallable)
  const setters = get(at, descriptors, 'set').filter(isCallable)
  for (const target of targets.filter(isObj)) {
    for (const selector of selectors) {
      // ABSENT, because a copy of the object may now leave the property out.
      write(target, selector, union(get(at, descriptors, 'value'), [ABSENT]))
      addAccessor(target, selector, getters, setters)
    }
  }
}

export function describeProperty(made: Call): Values {
  const { at } = made
  const holders = arg(made, 0)
  const selectors = toSelectors(at.m, arg(made, 1))
  const isNative = (holder: Value) =>
    isObj(holder) ? holder.tag === 'Array arguments' : isBuiltin(holder) && !isContext(holder)
  if (holders.some(isNative)) lose(at, 'It takes a built-in apart.')
  const accessors = union(
    gather(holders.filter(isObj), (holder) => accessorsOf(holder, selectors)),
    UNDEFINED,
  )
  const flag = [BOOLEAN, undefined]
  const value = union(getAny(at, holders, selectors), UNDEFINED)
  const parts = { value, get: accessors, set: accessors, writable: flag, enumerable: flag, configurable: flag }
  const descriptor = record(at, 'descriptor', parts)
  for (const part of Object.keys(parts)) descriptor.put(part, [ABSENT])
  return [descriptor, undefined]
}
