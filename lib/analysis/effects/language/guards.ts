import type { CallExpression, Expression, Function as FunctionNode, Node, SwitchCase } from 'acorn'
import { membersTestedBy, namesFoundIn, surelyFoundBy } from '../builtins/membership'
import type { Site } from '../core/machine'
import type { Sequence } from '../core/sequences'
import { excluding, onlyStrings } from '../core/texts'
import {
  gather,
  isConstant,
  isObj,
  isPrimitive,
  isString,
  NOTHING,
  union,
  type Value,
  type Values,
} from '../core/values'
import { type Condition, conditionsOf, definitionOf, helperOf } from '../syntax/helpers'
import { evaluateList } from './call-expressions'
import { activate, isClass } from './calls'
import { type Check, checkIn } from './checks'
import { evaluate } from './expressions'
import { knowing, narrowed, type Reading, type Subject, same, subjectOf } from './facts'
import { mayEqual } from './operators'
import { type Frame, siteOf, variableOf } from './scopes'

// After `if (!['get', 'find'].includes(args.op)) throw …`, `args.op` is one of two names.

/** `depth` counts the helpers and constants that were looked into on the way here. */
type Question = Subject & { reading: Reading; depth: number }
/** Null is the outcome of a call that is known only to have returned. */
type Outcome = boolean | null

const MAX_DEPTH = 3

/** `since` is where the code that runs on this outcome starts. */
export function assuming(test: Expression, outcome: Outcome, frame: Frame, since = test.end): Frame {
  const tag = `${outcome} ${test.start} ${test.end}`
  return testedIn(test, frame, 0).reduce((inner, node) => {
    const subject = subjectOf(node, frame) as Subject
    const left = (reading: Reading) =>
      filter(test, outcome, { ...subject, reading, depth: 0 }, read(node, frame, reading), frame)
    const values = left('values')
    return knowing(inner, subject, { owner: node, tag, since }, (reading) =>
      reading === 'values' || values.every(isPrimitive) ? values : left('names'),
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

/** Those values of its first argument that a callback may accept, as in `names.filter((name) => READS.has(name))`. */
export function acceptedBy(at: Site, callbacks: Values, self: Values, args: Sequence, turn: number): Values {
  const values = args.fixed[0] ?? NOTHING
  return gather(callbacks, (callback) => {
    if (!isObj(callback) || !callback.code || isClass(callback.code.node)) return values
    const { frame } = activate(at, callback, callback.code, self, args, turn)
    return filterParameter(callback.code.node, 0, true, { reading: 'values', depth: 0 }, values, frame)
  })
}

const read = (node: Expression, frame: Frame, reading: Reading) =>
  narrowed(node, frame, reading) ?? evaluate(node, frame)

/** One mention of each subject that a test compares or looks up. */
function testedIn(test: Expression, frame: Frame, depth: number): Expression[] {
  const found: Expression[] = []
  for (const tested of mentionsIn(test, frame, depth)) {
    frame.m.spend(found.length)
    const subject = subjectOf(tested, frame)
    if (subject && !found.some((other) => same(subjectOf(other, frame), subject))) found.push(tested)
  }
  return found
}

function mentionsIn(node: Expression, frame: Frame, depth: number): Expression[] {
  const { survey } = frame.m
  frame.m.spend(1 + 2 * depth)
  if (node.type === 'UnaryExpression' && node.operator === '!') return mentionsIn(node.argument, frame, depth)
  if (node.type === 'LogicalExpression')
    return [node.left, node.right].flatMap((side) => mentionsIn(side, frame, depth))
  const check = checkIn(node, survey)
  if (check || depth >= MAX_DEPTH) return check ? [check.tested] : []
  const kept = keptTest(node, frame)
  if (kept) return mentionsIn(kept, frame, depth + 1).filter((tested) => neverChanges(tested, frame))
  const helper = node.type === 'CallExpression' && helperOf(node, survey)
  if (!helper) return []
  const conditions = conditionsOf(helper, true)
  const inside = conditions.flatMap(([test]) => mentionsIn(test, frame, depth + 1))
  return (node.arguments as Expression[]).flatMap((argument, index) => {
    if (asserts(helper, index, conditions, frame)) return mentionsIn(argument, frame, depth + 1)
    return inside.some((tested) => isParameter(tested, helper, index, frame)) ? [argument] : []
  })
}

/** The test behind `ok` in `const ok = READS.includes(op)`. Only in the same function is it sure to mean the same. */
function keptTest(node: Expression, frame: Frame): Expression | undefined {
  const owner = node.type === 'Identifier' && variableOf(frame, node)?.scope.variableScope.block
  const test = owner === frame.env.activation?.code.node && definitionOf(node, frame.m.survey)
  return test && test.type !== 'FunctionDeclaration' ? (test as Expression) : undefined
}

function neverChanges(node: Expression, frame: Frame): boolean {
  const subject = subjectOf(node, frame)
  return subject !== undefined && !frame.m.survey.changing.has(subject.variable)
}

function isParameter(node: Expression, helper: FunctionNode, index: number, frame: Frame): boolean {
  const parameter = parameterOf(helper, index, frame)
  return parameter !== undefined && node.type === 'Identifier' && same(subjectOf(node, frame), parameter)
}

function parameterOf(helper: FunctionNode, index: number, frame: Frame): Subject | undefined {
  const name = helper.params[index]
  return name?.type === 'Identifier' && neverChanges(name, frame) ? subjectOf(name, frame) : undefined
}

/** Whether a helper starts with `if (!parameter) throw …`. */
function asserts(helper: FunctionNode, index: number, conditions: Condition[], frame: Frame): boolean {
  return conditions.some(
    ([test, outcome]) =>
      !outcome &&
      test.type === 'UnaryExpression' &&
      test.operator === '!' &&
      isParameter(test.argument, helper, index, frame),
  )
}

/** Those of the subject's values with which the test may have this outcome. */
function filter(test: Expression, outcome: Outcome, question: Question, values: Values, frame: Frame): Values {
  frame.m.spend(1)
  const deeper = question.depth < MAX_DEPTH && { ...question, depth: question.depth + 1 }
  if (test.type === 'CallExpression' && test.callee.type === 'Identifier') {
    return deeper ? filterCall(test, outcome, deeper, values, frame) : values
  }
  if (outcome === null) return values
  if (test.type === 'UnaryExpression' && test.operator === '!') {
    return filter(test.argument, !outcome, question, values, frame)
  }
  if (test.type === 'LogicalExpression' && test.operator !== '??') {
    const afterLeft = filter(test.left, outcome, question, values, frame)
    const needsBoth = outcome === (test.operator === '&&')
    const afterRight = filter(test.right, outcome, question, needsBoth ? afterLeft : values, frame)
    return needsBoth ? afterRight : union(afterLeft, afterRight)
  }
  const kept = !frame.m.survey.changing.has(question.variable) && keptTest(test, frame)
  // It ran earlier, when the facts of this place may not have held.
  if (kept && deeper) return filter(kept, outcome, deeper, values, { ...frame, facts: null })
  const check = checkIn(test, frame.m.survey)
  if (!check || !same(subjectOf(check.tested, frame), question)) return values
  return filterCheck(check, outcome === check.positive, question.reading, values, frame)
}

function filterCheck(check: Check, isMember: boolean, reading: Reading, values: Values, frame: Frame): Values {
  // What is not 'a' may still turn into it.
  if (!isMember) return reading === 'names' ? values : excluding(frame.m, values, ruledOutBy(check, frame))
  if ('literal' in check) return among(values, [check.literal])
  if ('anyString' in check) return onlyStrings(frame.m, values)
  const areNames = values.every(isString) || (reading === 'names' && values.every(hasSteadyName))
  if ('table' in check) return (areNames && !values.every(isConstant) && namesFoundIn(check.table, frame)) || values
  const { members, byName } = membersTestedBy(check.lookup, frame)
  if (byName ? values.every(isString) : reading === 'values') return among(values, members)
  return (areNames || !byName) && members.every(isConstant) ? members : values
}

function ruledOutBy(check: Check, frame: Frame): Values {
  if ('literal' in check) return [check.literal]
  return 'lookup' in check ? surelyFoundBy(check.lookup, frame) : NOTHING
}

/** Looks into a helper that is handed the subject, or a test of it. */
function filterCall(call: CallExpression, outcome: Outcome, question: Question, all: Values, frame: Frame): Values {
  const helper = helperOf(call, frame.m.survey)
  if (!helper) return all
  return (call.arguments as Expression[]).reduce((values, argument, index) => {
    if (asserts(helper, index, conditionsOf(helper, outcome), frame)) {
      return filter(argument, true, question, values, frame)
    }
    if (!same(subjectOf(argument, frame), question)) return values
    return gather(evaluate(call.callee as Expression, frame), (callee) => {
      if (!isObj(callee) || !callee.code) return values
      const inside = activate(
        siteOf(frame, call),
        callee,
        callee.code,
        [undefined],
        evaluateList(call.arguments, frame),
      )
      return filterParameter(helper, index, outcome, question, values, inside.frame)
    })
  }, all)
}

function filterParameter(
  helper: FunctionNode,
  index: number,
  outcome: Outcome,
  { reading, depth }: Pick<Question, 'reading' | 'depth'>,
  values: Values,
  inside: Frame,
): Values {
  const parameter = parameterOf(helper, index, inside)
  if (!parameter) return values
  return conditionsOf(helper, outcome).reduce(
    (left, [test, held]) => filter(test, held, { ...parameter, reading, depth }, left, inside),
    values,
  )
}

function among(values: Values, allowed: Values): Values {
  if (!allowed.every(isConstant)) return values
  return gather(allowed, (constant) => (mayEqual(values, [constant]) ? [constant] : NOTHING))
}

function hasSteadyName(value: Value): boolean {
  if (!isObj(value)) return true
  return value.kind === 'json' && value.slot('written').length + value.slot('items').length === 0
}
