import { lose } from '../core/machine'
import { get } from '../core/properties'
import { type Call, INHERITED, isBuiltin, isCallable, isObj, type Value } from '../core/values'

/** The built-in methods that call another method of their receiver, and return whatever that does. */
const FORWARDS_TO = new Map([
  ['Object.prototype.toLocaleString', 'toString'],
  ['Array.prototype.toString', 'join'],
  ['Uint8Array.prototype.toString', 'join'],
  ['Date.prototype.toJSON', 'toISOString'],
  ['Promise.prototype.catch', 'then'],
  ['Promise.prototype.finally', 'then'],
])

/** Their models take that method to be the usual one. With `pop` as its `join`, a list prints as its last element. */
export function checkForwarding(name: string, { at, self }: Call): void {
  const key = FORWARDS_TO.get(name)
  if (!key || !isObj(self)) return
  const isUsual = (method: Value) =>
    !isBuiltin(method) || method.name.endsWith(`.${key}`) || (method === INHERITED && key === 'toString')
  if (!get(at, [self], key).filter(isCallable).every(isUsual))
    lose(at, `It may give an object another built-in as its ${key}.`)
}
