import type { BinaryOperator, UnaryOperator } from 'acorn'
import type { Machine } from '../core/machine'
import { derived } from '../core/tenant-data'
import { concat, toTexts } from '../core/texts'
import {
  BOOLEAN,
  falsyPart,
  gather,
  isActive,
  isConstant,
  isJson,
  isNullish,
  isObj,
  isPrimitive,
  isString,
  isUnknown,
  mayBeTruthy,
  mayBeUndefined,
  NOTHING,
  NUMBER,
  STRING,
  UNDEFINED,
  union,
  unionOf,
  type Value,
  type Values,
} from '../core/values'
import type { Frame } from './scopes'

export function outcomesOf({ m }: { m: Machine }, values: Values): { truthy: boolean; falsy: boolean } {
  if (values.length > 0) return { truthy: values.some(mayBeTruthy), falsy: values.some((v) => falsyPart(v).length > 0) }
  const both = m.isSettled()
  return { truthy: both, falsy: both }
}

export const booleans = (yes: boolean, no: boolean): Values => (yes && no ? [BOOLEAN] : yes || no ? [yes] : NOTHING)

export function applyUnary(frame: Frame, operator: UnaryOperator, values: Values): Values {
  if (operator === 'void') return UNDEFINED
  if (operator === 'typeof') return gather(values, (value) => [typeName(value)])
  if (operator !== '!') return derived(frame.m, [NUMBER], values)
  const { truthy, falsy } = outcomesOf(frame, values)
  return booleans(falsy, truthy)
}

function typeName(value: Value): Value {
  if (isConstant(value)) return typeof value
  if (isActive(value)) return 'function'
  if (isUnknown(value)) return value.of === 'number' ? STRING : value.of
  return isObj(value) && !isJson(value) ? 'object' : STRING
}

export function applyBinary(m: Machine, operator: BinaryOperator, left: Values, right: Values): Values {
  m.spend((left.length * right.length) >> 2)
  switch (operator) {
    case '+':
      return add(m, left, right)
    case '===':
      return booleans(mayEqual(left, right), mayDiffer(left, right))
    case '!==':
      return booleans(mayDiffer(left, right), mayEqual(left, right))
    case '==':
      return booleans(mayEqualLoosely(left, right), mayDiffer(unifyNullish(left), unifyNullish(right)))
    case '!=':
      return booleans(mayDiffer(unifyNullish(left), unifyNullish(right)), mayEqualLoosely(left, right))
    case '<':
    case '<=':
    case '>':
    case '>=':
      return compare(operator, left, right)
    case 'in':
    case 'instanceof':
      return [BOOLEAN]
    default:
      return derived(m, [NUMBER], union(left, right))
  }
}

const ORDERS = {
  '<': (a: number, b: number) => a < b,
  '<=': (a: number, b: number) => a <= b,
  '>': (a: number, b: number) => a > b,
  '>=': (a: number, b: number) => a >= b,
}

function compare(operator: keyof typeof ORDERS, [a, ...others]: Values, [b, ...more]: Values): Values {
  const known = typeof a === 'number' && typeof b === 'number' && others.length + more.length === 0
  return [known ? ORDERS[operator](a, b) : BOOLEAN]
}

function add(m: Machine, left: Values, right: Values): Values {
  const mayBeText = (value: Value) => isString(value) || !isPrimitive(value)
  const sum = [left, right].every((side) => side.some((value) => !isString(value))) ? [NUMBER] : NOTHING
  const others = left.filter((value) => !mayBeText(value))
  return unionOf(
    concat(m, toTexts(m, left.filter(mayBeText)), toTexts(m, right)),
    concat(m, toTexts(m, others), toTexts(m, right.filter(mayBeText))),
    derived(m, sum, union(left, right)),
  )
}

export const mayEqual = (left: Values, right: Values): boolean => left.some((a) => right.some((b) => maySame(a, b)))

/** Only a constant is surely the same as itself: any other value stands for many. */
export const mayDiffer = (left: Values, right: Values): boolean =>
  left.some((a) => right.some((b) => a !== b || !isConstant(a) || typeof a === 'symbol'))

function maySame(a: Value, b: Value): boolean {
  if (isConstant(a)) return isConstant(b) ? a === b : mayBe(b, a)
  return isConstant(b) ? mayBe(a, b) : true
}

function mayBe(value: Value, constant: Value): boolean {
  if (isJson(value)) return true
  if (!isUnknown(value)) return constant === undefined && mayBeUndefined(value)
  return typeof constant === value.of && (typeof constant !== 'string' || constant.startsWith(value.prefix))
}

const unifyNullish = (values: Values): Values => values.map((value) => (isNullish(value) ? undefined : value))

function mayEqualLoosely(left: Values, right: Values): boolean {
  const strict = (a: Value, b: Value) =>
    a === undefined || b === undefined || (typeof a === 'string' && typeof b === 'string')
  return unifyNullish(left).some((a) => unifyNullish(right).some((b) => !strict(a, b) || maySame(a, b)))
}
