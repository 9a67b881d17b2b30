import type { CallExpression, Expression, Node, SwitchCase } from 'acorn'
import type { Variable } from 'eslint-scope'
import { membersTestedBy } from '../builtins/membership'
import { type Cell, cellAt } from '../core/machine'
import { matches } from '../core/selectors'
import {
  gather,
  isConstant,
  isObj,
  isPrimitive,
  NOTHING,
  type Selector,
  union,
  type Value,
  type Values,
} from '../core/values'
import { evaluate } from './expressions'
import { mayDiffer, mayEqual } from './operators'
import { cellOf, type Frame, siteOf, variableOf } from './scopes'

// After `if (!['get', 'find'].includes(args.op)) throw …`, `args.op` is one of two names. Which facts hold at a place
// depends on the source alone, and their values only grow, so a closure can keep the facts that it was made under.

/** A variable that is never reassigned, or one property of it. */
type Subject = { variable: Variable; property: string | null }
/** `names` is narrower than `values` where a test turned the subject into a property name, as `['a']` turns into 'a'. */
export type Fact = Subject & { values: Cell; names: Cell; outer: Fact | null }
type Reading = 'values' | 'names'
type Question = Subject & { reading: Reading }

const MAX_FACTS_SEARCHED = 32
const MEMBERSHIP_TESTS = ['includes', 'has', 'hasOwn', 'hasOwnProperty', 'call']

/** The values of an expression under the tests around it, or undefined if they say nothing of it. */
export function narrowed(node: Expression, frame: Frame, reading: Reading = 'values'): Values | undefined {
  const subject = frame.facts && subjectOf(node, frame)
  if (!subject) return undefined
  let fact = frame.facts
  for (let searched = 0; fact && searched < MAX_FACTS_SEARCHED; searched++, fact = fact.outer) {
    if (same(fact, subject)) return isSteady(subject, frame) ? fact[reading].read() : undefined
  }
}

export function assuming(test: Expression, outcome: boolean, frame: Frame): Frame {
  return testedIn(test, frame).reduce((inner, node) => {
    const subject = subjectOf(node, frame) as Subject
    return withFact(inner, node, node, `${outcome} ${test.start} ${test.end}`, (values, reading) =>
      filter(test, outcome, { ...subject, reading }, values, frame),
    )
  }, frame)
}

/** Inside the statements that these labels of a `switch` lead to. */
export function assumingCases(discriminant: Expression, labels: SwitchCase[], frame: Frame): Frame {
  const subject = subjectOf(discriminant, frame)
  const tests = labels.flatMap(({ test }) => (test ? [test] : []))
  if (!subject || tests.length < labels.length) return frame
  const allowed = gather(tests, (test) => evaluate(test, frame))
  return withFact(frame, discriminant, labels.at(-1) as Node, 'case', (values) => among(values, allowed))
}

type Narrow = (values: Values, reading: Reading) => Values

function withFact(frame: Frame, tested: Expression, owner: Node, tag: string, narrow: Narrow): Frame {
  const [values, names] = (['values', 'names'] as const).map((reading) => {
    const cell = cellAt(siteOf(frame, owner), `${reading} ${tag}`)
    cell.add(narrow(narrowed(tested, frame, reading) ?? evaluate(tested, frame), reading))
    return cell
  }) as [Cell, Cell]
  return { ...frame, facts: { ...(subjectOf(tested, frame) as Subject), values, names, outer: frame.facts } }
}

function subjectOf(node: Node, frame: Frame): Subject | undefined {
  const expression = node as Expression
  const isMember = expression.type === 'MemberExpression' && !expression.computed && !expression.optional
  const base = isMember ? expression.object : expression
  const variable = base.type === 'Identifier' ? variableOf(frame, base) : undefined
  if (!variable || frame.m.variables.reassigned.has(variable)) return undefined
  if (!isMember) return { variable, property: null }
  const { property } = expression
  return property.type === 'Identifier' && property.name !== 'length'
    ? { variable, property: property.name }
    : undefined
}

const same = (a: Subject | undefined, b: Subject) => a?.variable === b.variable && a.property === b.property

/** Whether the property reads the same after the test as in it: nothing writes it, and no getter serves it. */
function isSteady({ variable, property }: Subject, frame: Frame): boolean {
  const steady = (value: Value) =>
    isPrimitive(value) ||
    (isObj(value) &&
      (value.kind === 'json' || value.kind === 'Object') &&
      !value.slot('protos').some(isObj) &&
      !value.slot('written').some((selector) => matches(selector as Selector, property ?? '')))
  return property === null || cellOf(frame, variable).read().every(steady)
}

/** One mention of each subject that a test compares or looks up. */
function testedIn(test: Expression, frame: Frame): Expression[] {
  const found: Expression[] = []
  const visit = (node: Expression): void => {
    frame.m.spend(1)
    if (node.type === 'UnaryExpression' && node.operator === '!') visit(node.argument)
    else if (node.type === 'LogicalExpression') [node.left, node.right].forEach(visit)
    const tested = testedBy(node)
    const subject = tested && subjectOf(tested, frame)
    if (subject && !found.some((other) => same(subjectOf(other, frame), subject))) found.push(tested)
  }
  visit(test)
  return found
}

function testedBy(node: Expression): Expression | undefined {
  if (node.type === 'BinaryExpression' && (node.operator === '===' || node.operator === '!==')) {
    if (isStringLiteral(node.left)) return node.right
    return isStringLiteral(node.right) ? (node.left as Expression) : undefined
  }
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return undefined
  const { property, computed } = node.callee
  const asks = !computed && property.type === 'Identifier' && MEMBERSHIP_TESTS.includes(property.name)
  const plain = node.arguments.every((argument) => argument.type !== 'SpreadElement')
  return asks && plain ? (node.arguments.at(-1) as Expression | undefined) : undefined
}

const isStringLiteral = (node: Node) =>
  node.type === 'Literal' && typeof (node as { value?: unknown }).value === 'string'

/** Those of the subject's values with which the test may have this outcome. */
function filter(test: Expression, outcome: boolean, subject: Question, values: Values, frame: Frame): Values {
  frame.m.spend(1)
  if (test.type === 'UnaryExpression' && test.operator === '!') {
    return filter(test.argument, !outcome, subject, values, frame)
  }
  if (test.type === 'LogicalExpression' && test.operator !== '??') {
    const afterLeft = filter(test.left, outcome, subject, values, frame)
    const needsBoth = outcome === (test.operator === '&&')
    const afterRight = filter(test.right, outcome, subject, needsBoth ? afterLeft : values, frame)
    return needsBoth ? afterRight : union(afterLeft, afterRight)
  }
  const tested = testedBy(test)
  if (!tested || !same(subjectOf(tested, frame), subject)) return values
  if (test.type !== 'BinaryExpression') {
    if (!outcome) return values
    const { members, byName } = membersTestedBy(test as CallExpression, frame)
    if (!byName) return among(values, members)
    return subject.reading === 'names' && values.every(hasSteadyName) && members.every(isConstant) ? members : values
  }
  const literal = evaluate((tested === test.left ? test.right : test.left) as Expression, frame)
  return outcome === (test.operator === '===') ? among(values, literal) : values.filter((v) => mayDiffer([v], literal))
}

function among(values: Values, allowed: Values): Values {
  if (!allowed.every(isConstant)) return values
  return gather(allowed, (constant) => (mayEqual(values, [constant]) ? [constant] : NOTHING))
}

function hasSteadyName(value: Value): boolean {
  if (!isObj(value)) return true
  return value.kind === 'json' && value.slot('written').length + value.slot('items').length === 0
}
