import type { BinaryExpression, CallExpression, Expression } from 'acorn'
import type { Survey } from '../syntax/survey'

/** A test of whether `tested` is one of some strings. `positive` is the outcome that says it is. */
export type Check = { tested: Expression; positive: boolean } & (
  | { literal: string }
  | { anyString: true }
  | { lookup: CallExpression }
  | { table: Expression }
)

const LOOKUPS = ['includes', 'has', 'hasOwn', 'hasOwnProperty', 'call', 'test']
/** Comparisons of an `indexOf`, and whether each says that it found something. */
const FOUND: Record<string, boolean> = {
  '!== -1': true,
  '!= -1': true,
  '> -1': true,
  '>= 0': true,
  '=== -1': false,
  '== -1': false,
  '< 0': false,
}

export function checkIn(node: Expression, survey: Survey): Check | undefined {
  if (node.type === 'BinaryExpression') return comparisonIn(node, survey)
  if (node.type !== 'MemberExpression') return lookupIn(node, LOOKUPS, true)
  const { computed, object, property } = node
  return computed && object.type === 'Identifier'
    ? { tested: property as Expression, table: object, positive: true }
    : undefined
}

function comparisonIn({ left, operator, right }: BinaryExpression, { script }: Survey): Check | undefined {
  if (left.type === 'PrivateIdentifier') return undefined
  if (operator === 'in') return { tested: left, table: right, positive: true }
  const found = right.end - right.start <= 2 && FOUND[`${operator} ${script.slice(right.start, right.end)}`]
  if (left.type === 'CallExpression' && right.end - right.start <= 2 && found !== undefined) {
    return lookupIn(left, ['indexOf'], found)
  }
  const [literal, tested] = left.type === 'Literal' ? [left, right] : [right, left]
  const strict = operator === '===' || operator === '!=='
  if (!strict || literal.type !== 'Literal' || typeof literal.value !== 'string') return undefined
  const positive = operator === '==='
  const asksType = tested.type === 'UnaryExpression' && tested.operator === 'typeof' && literal.value === 'string'
  return asksType
    ? { tested: tested.argument, anyString: true, positive }
    : { tested, literal: literal.value, positive }
}

function lookupIn(node: Expression, names: string[], positive: boolean): Check | undefined {
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return undefined
  const { property, computed } = node.callee
  const asks = !computed && property.type === 'Identifier' && names.includes(property.name)
  const tested = node.arguments.at(-1)
  if (!asks || !tested || node.arguments.some(({ type }) => type === 'SpreadElement')) return undefined
  return { tested: tested as Expression, lookup: node, positive }
}
