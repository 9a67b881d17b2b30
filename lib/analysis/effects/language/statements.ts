import type {
  ForInStatement,
  ForOfStatement,
  IfStatement,
  Statement,
  SwitchStatement,
  TryStatement,
  VariableDeclaration,
} from 'acorn'
import { caught } from '../builtins/errors'
import { namesIn } from '../builtins/objects'
import { iterate } from '../core/iteration'
import { lose, ownedBy } from '../core/machine'
import { inTurns } from '../core/turns'
import { NOTHING, UNDEFINED } from '../core/values'
import { giveBack, makeFunction } from './calls'
import { makeClass } from './classes'
import { evaluate } from './expressions'
import { assuming, assumingCases } from './guards'
import { mayDiffer, mayEqual, outcomesOf } from './operators'
import { assign } from './patterns'
import { type Frame, newEnv, siteOf } from './scopes'

// Order matters here only in what can be reached: a variable holds all that is ever assigned to it.

/** Says whether the end of the statements may be reached. */
export function executeAll(statements: Statement[], outer: Frame): boolean {
  hoist(statements, outer)
  let frame = outer
  for (const statement of statements) {
    if (!execute(statement, frame)) return false
    if (statement.type !== 'IfStatement') continue
    if (leaves(statement.consequent)) frame = assuming(statement.test, false, frame)
    else if (leaves(statement.alternate)) frame = assuming(statement.test, true, frame)
  }
  return true
}

function hoist(statements: Statement[], frame: Frame): void {
  for (const node of statements) {
    if (node.type === 'FunctionDeclaration') assign(node.id, [makeFunction(node, frame)], frame)
  }
}

function leaves(node: Statement | null | undefined): boolean {
  if (node?.type === 'BlockStatement') return leaves(node.body.at(-1))
  return ['ReturnStatement', 'ThrowStatement', 'BreakStatement', 'ContinueStatement'].includes(node?.type ?? '')
}

function execute(node: Statement, frame: Frame): boolean {
  frame.m.enter()
  frame.m.place = node
  const continues = executeKind(node, frame)
  frame.m.leave()
  return continues
}

function executeKind(node: Statement, frame: Frame): boolean {
  switch (node.type) {
    case 'BlockStatement':
      return executeAll(node.body, frame)
    case 'IfStatement':
      return executeIf(node, frame)
    case 'TryStatement':
      return executeTry(node, frame)
    case 'ReturnStatement':
      giveBack(frame, node.argument ? evaluate(node.argument, frame) : UNDEFINED)
      return false
    case 'ThrowStatement':
      frame.m.thrown.add(evaluate(node.argument, frame))
      return false
    case 'BreakStatement':
    case 'ContinueStatement':
      return false
    case 'ExpressionStatement':
      evaluate(node.expression, frame)
      break
    case 'VariableDeclaration':
      declare(node, frame)
      break
    case 'ClassDeclaration':
      makeClass(node, frame)
      break
    case 'SwitchStatement':
      executeSwitch(node, frame)
      break
    case 'ForOfStatement':
    case 'ForInStatement':
      executeForEach(node, frame)
      break
    case 'ForStatement':
      if (node.init?.type === 'VariableDeclaration') declare(node.init, frame)
      else if (node.init) evaluate(node.init, frame)
      if (node.test && !outcomesOf(frame, evaluate(node.test, frame)).truthy) break
      execute(node.body, frame)
      if (node.update) evaluate(node.update, frame)
      break
    case 'WhileStatement':
      if (outcomesOf(frame, evaluate(node.test, frame)).truthy) execute(node.body, frame)
      break
    case 'DoWhileStatement':
      execute(node.body, frame)
      evaluate(node.test, frame)
      break
    case 'LabeledStatement':
      execute(node.body, frame)
      break
    case 'FunctionDeclaration':
    case 'EmptyStatement':
    case 'DebuggerStatement':
      break
    default:
      lose(siteOf(frame, node), 'The analysis does not follow this kind of statement.')
  }
  return true
}

function declare({ declarations }: VariableDeclaration, frame: Frame): void {
  for (const { id, init } of declarations) assign(id, init ? evaluate(init, frame) : UNDEFINED, frame)
}

function executeIf({ test, consequent, alternate }: IfStatement, frame: Frame): boolean {
  const { truthy, falsy } = outcomesOf(frame, evaluate(test, frame))
  const afterYes = truthy && execute(consequent, assuming(test, true, frame))
  const afterNo = falsy && (!alternate || execute(alternate, assuming(test, false, frame)))
  return afterYes || afterNo
}

function executeTry({ block, handler, finalizer }: TryStatement, frame: Frame): boolean {
  const afterBlock = execute(block, frame)
  if (handler?.param) assign(handler.param, caught(siteOf(frame, handler)), frame)
  const afterHandler = handler ? execute(handler.body, frame) : false
  return (!finalizer || execute(finalizer, frame)) && (afterBlock || afterHandler)
}

function executeSwitch({ discriminant, cases }: SwitchStatement, frame: Frame): void {
  const values = evaluate(discriminant, frame)
  const unknown = outcomesOf(frame, values).truthy && values.length === 0
  for (const { consequent } of cases) hoist(consequent, frame)
  const tests = cases.map(({ test }) => (test ? evaluate(test, frame) : null))
  frame.m.spend(values.length * cases.length)
  const unmatched = values.some((value) => tests.every((test) => !test || mayDiffer([value], test)))
  let fallsThrough = false
  let first = 0
  cases.forEach(({ consequent }, index) => {
    const test = tests[index]
    const entered = unknown || fallsThrough || (test ? mayEqual(values, test) : unmatched)
    const labels = cases.slice(first, index + 1)
    fallsThrough = entered && executeAll(consequent, assumingCases(discriminant, labels, frame))
    if (leaves(consequent.at(-1))) first = index + 1
  })
}

function executeForEach(node: ForOfStatement | ForInStatement, frame: Frame): void {
  const at = siteOf(frame, node)
  const sources = evaluate(node.right, frame)
  const values = node.type === 'ForOfStatement' ? iterate(at, sources, node.await) : namesIn(at, sources, true)
  const target = node.left.type === 'VariableDeclaration' ? node.left.declarations[0]?.id : node.left
  inTurns(at, values, (element, turn) => {
    const env = ownedBy(at, `turn ${turn}`, () => newEnv(node, frame.env, frame.env.activation))
    if (target) assign(target, element, { ...frame, env })
    execute(node.body, { ...frame, env })
    return NOTHING
  })
}
