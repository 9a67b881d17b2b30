import type {
  ExpressionStatement,
  IfStatement,
  Statement,
  SwitchStatement,
  TryStatement,
  VariableDeclaration,
} from 'acorn'
import { lose } from '../core/machine'
import { UNDEFINED } from '../core/values'
import { callsThrower } from '../syntax/helpers'
import { afterAssigning, afterBranches } from './assignments'
import { giveBack, makeFunction } from './calls'
import { makeClass } from './classes'
import { evaluate } from './expressions'
import { assuming, assumingCases } from './guards'
import { executeLoop } from './loops'
import { mayDiffer, mayEqual, outcomesOf } from './operators'
import { assign } from './patterns'
import { type Frame, siteOf } from './scopes'

/** Gives the frame at the end of the statements, or null if their end cannot be reached. */
export function executeAll(statements: Statement[], outer: Frame): Frame | null {
  hoist(statements, outer)
  let frame: Frame | null = outer
  for (const statement of statements) frame &&= execute(statement, frame)
  return frame
}

function hoist(statements: Statement[], frame: Frame): void {
  for (const node of statements) {
    if (node.type === 'FunctionDeclaration') assign(node.id, [makeFunction(node, frame)], frame)
  }
}

const JUMPS = ['ReturnStatement', 'ThrowStatement', 'BreakStatement', 'ContinueStatement']

function leaves(node: Statement | null | undefined, frame: Frame): boolean {
  if (!node) return false
  if (node.type === 'BlockStatement') return leaves(node.body.at(-1), frame)
  return JUMPS.includes(node.type) || callsThrower(node, frame.m.survey)
}

export function execute(node: Statement, frame: Frame): Frame | null {
  frame.m.enter()
  frame.m.place = node
  const after = executeKind(node, frame)
  frame.m.leave()
  return after
}

function executeKind(node: Statement, frame: Frame): Frame | null {
  switch (node.type) {
    case 'ExpressionStatement':
      return executeExpression(node, frame)
    case 'VariableDeclaration':
      return declare(node, frame)
    case 'BlockStatement':
      return executeAll(node.body, frame)
    case 'IfStatement':
      return executeIf(node, frame)
    case 'TryStatement':
      return executeTry(node, frame) ? frame : null
    case 'ReturnStatement':
      giveBack(frame, node.argument ? evaluate(node.argument, frame) : UNDEFINED)
      return null
    case 'ThrowStatement':
      frame.m.thrown.add(evaluate(node.argument, frame))
      return null
    case 'BreakStatement':
    case 'ContinueStatement':
      return null
    case 'ClassDeclaration':
      makeClass(node, frame)
      return frame
    case 'SwitchStatement':
      executeSwitch(node, frame)
      return frame
    case 'ForOfStatement':
    case 'ForInStatement':
    case 'ForStatement':
    case 'WhileStatement':
    case 'DoWhileStatement':
      executeLoop(node, frame)
      return frame
    case 'LabeledStatement':
      execute(node.body, frame)
      return frame
    case 'FunctionDeclaration':
    case 'EmptyStatement':
    case 'DebuggerStatement':
      return frame
    default:
      lose(siteOf(frame, node), 'The analysis does not follow this kind of statement.')
      return frame
  }
}

function executeExpression({ expression }: ExpressionStatement, frame: Frame): Frame {
  const values = evaluate(expression, frame)
  if (expression.type === 'CallExpression' && expression.callee.type === 'Identifier')
    return assuming(expression, null, frame)
  return expression.type === 'AssignmentExpression' ? afterAssigning(expression.left, values, expression, frame) : frame
}

function declare({ declarations, kind }: VariableDeclaration, before: Frame): Frame {
  return declarations.reduce((frame, declarator) => {
    const { id, init } = declarator
    if (!init && kind === 'var') return frame
    const values = init ? evaluate(init, frame) : UNDEFINED
    assign(id, values, frame)
    return afterAssigning(id, values, declarator, frame)
  }, before)
}

function executeIf(node: IfStatement, frame: Frame): Frame | null {
  const { test, consequent, alternate } = node
  const { truthy, falsy } = outcomesOf(frame, evaluate(test, frame))
  const yes = truthy ? execute(consequent, assuming(test, true, frame)) : null
  const otherwise = falsy ? assuming(test, false, frame, consequent.end) : null
  const no = otherwise && alternate ? execute(alternate, otherwise) : otherwise
  if (leaves(consequent, frame)) return no
  if (leaves(alternate, frame)) return yes
  const ends = [yes && { frame: yes, place: consequent.end }, no && { frame: no, place: node.end }].filter(
    (end) => !!end,
  )
  return ends.length > 0 ? afterBranches(node, ends, frame) : null
}

function executeTry({ block, handler, finalizer }: TryStatement, frame: Frame): boolean {
  const afterBlock = execute(block, frame)
  if (handler?.param) assign(handler.param, frame.m.thrown.read(), frame)
  const afterHandler = handler && execute(handler.body, frame)
  return Boolean((!finalizer || execute(finalizer, frame)) && (afterBlock || afterHandler))
}

function executeSwitch({ discriminant, cases }: SwitchStatement, frame: Frame): void {
  const values = evaluate(discriminant, frame)
  for (const { consequent } of cases) hoist(consequent, frame)
  const tests = cases.map(({ test }) => (test ? evaluate(test, frame) : null))
  frame.m.spend(values.length * cases.length)
  const undecided = [values, ...tests].some((list) => list?.length === 0 && outcomesOf(frame, list).truthy)
  const unmatched = values.some((value) => tests.every((test) => !test || mayDiffer([value], test)))
  let fallsThrough = false
  let first = 0
  cases.forEach(({ consequent }, index) => {
    const test = tests[index]
    const entered = undecided || fallsThrough || (test ? mayEqual(values, test) : unmatched)
    const inside = entered && assumingCases(discriminant, cases.slice(first, index + 1), frame)
    fallsThrough = Boolean(inside && executeAll(consequent, inside))
    if (leaves(consequent.at(-1), frame)) first = index + 1
  })
}
