import type { BinaryExpression, CallExpression, Expression, Node, SwitchCase } from 'acorn'
import { membersTestedBy } from '../builtins/membership'
import { gather, isConstant, isObj, isString, NOTHING, union, type Value, type Values } from '../core/values'
import { evaluate } from './expressions'
import { knowing, narrowed, type Reading, type Subject, same, subjectOf } from './facts'
import { mayDiffer, mayEqual } from './operators'
import type { Frame } from './scopes'

// After `if (!['get', 'find'].includes(args.op)) throw …`, `args.op` is one of two names.

type Question = Subject & { reading: Reading }
/** A test of whether `tested` is one of some strings. `positive` is the outcome that says it is. */
type Check = { tested: Expression; positive: boolean } & ({ literal: string } | { lookup: CallExpression })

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

/** `since` is where the code that runs on this outcome starts. */
export function assuming(test: Expression, outcome: boolean, frame: Frame, since = test.end): Frame {
  return testedIn(test, frame).reduce((inner, node) => {
    const subject = subjectOf(node, frame) as Subject
    return knowing(inner, subject, { owner: node, tag: `${outcome} ${test.start} ${test.end}`, since }, (reading) =>
      filter(test, outcome, { ...subject, reading }, read(node, frame, reading), frame),
    )
  }, frame)
}

/** Inside the statements that these labels of a `switch` lead to. */
export function assumingCases(discriminant: Expression, labels: SwitchCase[], frame: Frame): Frame {
  const subject = subjectOf(discriminant, frame)
  const tests = labels.flatMap(({ test }) => (test ? [test] : []))
  if (!subject || tests.length < labels.length) return frame
  const allowed = gather(tests, (test) => evaluate(test, frame))
  const name = { owner: labels.at(-1) as Node, tag: 'case', since: discriminant.end }
  return knowing(frame, subject, name, () => among(evaluate(discriminant, frame), allowed))
}

const read = (node: Expression, frame: Frame, reading: Reading) =>
  narrowed(node, frame, reading) ?? evaluate(node, frame)

/** One mention of each subject that a test compares or looks up. */
function testedIn(test: Expression, frame: Frame): Expression[] {
  const found: Expression[] = []
  const visit = (node: Expression): void => {
    frame.m.spend(1 + found.length)
    if (node.type === 'UnaryExpression' && node.operator === '!') visit(node.argument)
    else if (node.type === 'LogicalExpression') [node.left, node.right].forEach(visit)
    const tested = checkIn(node, frame)?.tested
    const subject = tested && subjectOf(tested, frame)
    if (subject && !found.some((other) => same(subjectOf(other, frame), subject))) found.push(tested)
  }
  visit(test)
  return found
}

function checkIn(node: Expression, frame: Frame): Check | undefined {
  return node.type === 'BinaryExpression' ? comparisonIn(node, frame) : lookupIn(node, LOOKUPS, true)
}

function comparisonIn({ left, operator, right }: BinaryExpression, { m }: Frame): Check | undefined {
  if (left.type === 'PrivateIdentifier') return undefined
  const found = right.end - right.start <= 2 && FOUND[`${operator} ${m.survey.script.slice(right.start, right.end)}`]
  if (left.type === 'CallExpression' && right.end - right.start <= 2 && found !== undefined) {
    return lookupIn(left, ['indexOf'], found)
  }
  const [literal, tested] = left.type === 'Literal' ? [left, right] : [right, left]
  const strict = operator === '===' || operator === '!=='
  if (!strict || literal.type !== 'Literal' || typeof literal.value !== 'string') return undefined
  return { tested, literal: literal.value, positive: operator === '===' }
}

function lookupIn(node: Expression, names: string[], positive: boolean): Check | undefined {
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return undefined
  const { property, computed } = node.callee
  const asks = !computed && property.type === 'Identifier' && names.includes(property.name)
  const tested = node.arguments.at(-1)
  if (!asks || !tested || node.arguments.some(({ type }) => type === 'SpreadElement')) return undefined
  return { tested: tested as Expression, lookup: node, positive }
}

/** Those of the subject's values with which the test may have this outcome. */
function filter(test: Expression, outcome: boolean, question: Question, values: Values, frame: Frame): Values {
  frame.m.spend(1)
  if (test.type === 'UnaryExpression' && test.operator === '!') {
    return filter(test.argument, !outcome, question, values, frame)
  }
  if (test.type === 'LogicalExpression' && test.operator !== '??') {
    const afterLeft = filter(test.left, outcome, question, values, frame)
    const needsBoth = outcome === (test.operator === '&&')
    const afterRight = filter(test.right, outcome, question, needsBoth ? afterLeft : values, frame)
    return needsBoth ? afterRight : union(afterLeft, afterRight)
  }
  const check = checkIn(test, frame)
  if (!check || !same(subjectOf(check.tested, frame), question)) return values
  const isMember = outcome === check.positive
  if ('literal' in check) {
    return isMember ? among(values, [check.literal]) : values.filter((value) => mayDiffer([value], [check.literal]))
  }
  if (!isMember) return values
  const { members, byName } = membersTestedBy(check.lookup, frame)
  if (!byName || values.every(isString)) return among(values, members)
  return question.reading === 'names' && values.every(hasSteadyName) && members.every(isConstant) ? members : values
}

function among(values: Values, allowed: Values): Values {
  if (!allowed.every(isConstant)) return values
  return gather(allowed, (constant) => (mayEqual(values, [constant]) ? [constant] : NOTHING))
}

function hasSteadyName(value: Value): boolean {
  if (!isObj(value)) return true
  return value.kind === 'json' && value.slot('written').length + value.slot('items').length === 0
}
