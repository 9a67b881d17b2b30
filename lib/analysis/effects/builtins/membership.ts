import type { CallExpression, Expression, MemberExpression } from 'acorn'
import { elementsOf, inOrder } from '../core/iteration'
import type { Obj } from '../core/objects'
import { get } from '../core/properties'
import { listOf } from '../core/sequences'
import { gather, isBuiltin, isConstant, isObj, STRING, type Value, type Values } from '../core/values'
import { evaluate, evaluateObject, memberKey } from '../language/expressions'
import { type Frame, siteOf } from '../language/scopes'

const ANYTHING = [STRING]

/**
 * What the last argument can be when a call such as `list.includes(x)`, `set.has(x)` or `Object.hasOwn(table, x)` is
 * true. It includes an unknown when the call is not one of those, or its list is not all constants.
 */
export function membersTestedBy(test: CallExpression, frame: Frame): { members: Values; byName: boolean } {
  const callee = test.callee as MemberExpression
  const at = siteOf(frame, callee)
  const [name] = memberKey(callee, frame)
  const first = () => evaluate(test.arguments[0] as Expression, frame)
  const count = test.arguments.length
  let byName = false
  const members = gather(evaluateObject(callee, frame), (self) =>
    gather(get(at, [self], name ?? STRING), (method) => {
      byName ||= !/^(Array|Set|Map)\./.test(nameOf(method))
      // Under another name, a method's answer would be read the wrong way.
      if (!nameOf(method).endsWith(`.${String(name)}`)) return ANYTHING
      switch (`${nameOf(method)} ${count}`) {
        case 'Array.prototype.includes 1':
        case 'Array.prototype.indexOf 1':
          return isObj(self) && self.kind === 'Array' ? elementsOf(at, self) : ANYTHING
        case 'RegExp.prototype.test 1':
          return isObj(self) && self.slot('written').length === 0 ? wordsOf(self.slot('source')) : ANYTHING
        case 'Set.prototype.has 1':
          return isObj(self) ? self.slot('values') : ANYTHING
        case 'Map.prototype.has 1':
          return isObj(self) ? self.slot('keys') : ANYTHING
        case 'Object.prototype.hasOwnProperty 1':
          return ownNames(self)
        case 'Object.hasOwn 2':
          return gather(first(), ownNames)
        case 'Function.prototype.call 2':
          return nameOf(self) === 'Object.prototype.hasOwnProperty' ? gather(first(), ownNames) : ANYTHING
        default:
          return ANYTHING
      }
    }),
  )
  return { members, byName }
}

/** The strings for which `list.includes(x)`, `list.indexOf(x)` or `set.has(x)` cannot fail to find `x`. */
export function surelyFoundBy(test: CallExpression, frame: Frame): Values {
  const callee = test.callee as MemberExpression
  const at = siteOf(frame, callee)
  const [name = STRING] = memberKey(callee, frame)
  const lists = evaluateObject(callee, frame).flatMap((self) => {
    if (!isObj(self) || test.arguments.length !== 1 || self.slot('written').length > 0) return [undefined]
    if (self.kind === 'Set' && name === 'has') return self.slot('kept from')
    return self.kind === 'Array' && (name === 'includes' || name === 'indexOf') ? [self] : [undefined]
  })
  const [first = [], ...others] = lists.map((list) => {
    const { fixed } = isObj(list) && list.slot('written').length === 0 ? inOrder(at, list) : listOf()
    return fixed.flatMap((values) => (values.length === 1 ? values : []))
  })
  return first.filter((member) => others.every((other) => other.includes(member)))
}

/** How the names of Object.prototype start. Left open, they find its one stand-in and not each of its members. */
const INHERITED_NAMES = [
  '__',
  'constructor',
  'hasOwnProperty',
  'isPrototypeOf',
  'propertyIsEnumerable',
  'toLocaleString',
  'toString',
  'valueOf',
]

/** The names for which `table[name]` or `name in table` can be true, if the table is a plain one of constant names. */
export function namesFoundIn(table: Expression, frame: Frame): Values | undefined {
  const own = gather(evaluate(table, frame), (one) => (isObj(one) && isLiteralTable(one) ? ownNames(one) : ANYTHING))
  return own.every(isConstant) ? [...own, ...INHERITED_NAMES.map((start) => frame.m.text(start, false))] : undefined
}

const isLiteralTable = (table: Obj) =>
  table.at.node.type === 'ObjectExpression' && table.slot('protos').length === 1 && table.accessors.size === 0

const nameOf = (value: Value) => (isBuiltin(value) ? value.name : '')

/** The strings that a pattern such as `/^(get|find)$/` matches. */
function wordsOf(sources: Values): Values {
  const words = sources.length === 1 && /^\^\((?:\?:)?([\w|]+)\)\$$/.exec(String(sources[0]))?.[1]
  return words ? [...new Set(words.split('|'))] : ANYTHING
}

function ownNames(table: Value): Values {
  if (!isObj(table) || table.kind !== 'Object') return ANYTHING
  return table.slot('rest').length + table.slot('items').length > 0 ? ANYTHING : table.keys()
}
