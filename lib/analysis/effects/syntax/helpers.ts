import type { AnyNode, CallExpression, Expression, Function as FunctionNode, Statement } from 'acorn'
import type { Survey } from './survey'

const MAX_OPENING_STATEMENTS = 8

/** The function or expression that a name stands for, if it is bound once and never changes. */
export function definitionOf(name: AnyNode, { named, changing }: Survey): AnyNode | undefined {
  const variable = named.get(name)
  const definition = variable && !changing.has(variable) ? variable.defs[0] : undefined
  const node = definition?.node as AnyNode | undefined
  if (definition?.type === 'FunctionName') return node
  return node?.type === 'VariableDeclarator' && node.id.type === 'Identifier' ? (node.init ?? undefined) : undefined
}

/** The one function of the handler's that a call surely goes to, with each argument in its own parameter. */
export function helperOf({ callee, arguments: given }: CallExpression, survey: Survey): FunctionNode | undefined {
  const made = definitionOf(callee, survey)
  if (!made || !('params' in made) || survey.argumentsOf.has(made)) return undefined
  return given.some(({ type }) => type === 'SpreadElement') ? undefined : made
}

/** A test, and the outcome that it must have had. */
export type Condition = [test: Expression, outcome: boolean]

/** What held if a function has returned: no opening `if (…) throw` was taken, and its answer had this outcome. */
export function conditionsOf({ async, generator, body }: FunctionNode, outcome: boolean | null): Condition[] {
  if (async || generator) return []
  if (body.type !== 'BlockStatement') return outcome === null ? [] : [[body, outcome]]
  const conditions: Condition[] = []
  for (const statement of body.body.slice(0, MAX_OPENING_STATEMENTS)) {
    if (statement.type === 'IfStatement' && !statement.alternate && throws(statement.consequent)) {
      conditions.push([statement.test, false])
    } else if (statement.type === 'ReturnStatement' && statement.argument && outcome !== null) {
      return [...conditions, [statement.argument, outcome]]
    } else if (statement.type !== 'VariableDeclaration') break
  }
  return conditions
}

/** Whether a statement only calls a helper such as `const fail = (why) => { throw new Error(why) }`. */
export function callsThrower(node: Statement, survey: Survey): boolean {
  const call = node.type === 'ExpressionStatement' && node.expression
  const helper = call && call.type === 'CallExpression' && helperOf(call, survey)
  return Boolean(helper && !helper.async && !helper.generator && throws(helper.body))
}

function throws(node: Statement | Expression | undefined): boolean {
  return node?.type === 'BlockStatement' ? throws(node.body[0]) : node?.type === 'ThrowStatement'
}
