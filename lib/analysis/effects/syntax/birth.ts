import type { Class, Expression, MethodDefinition, Node, ObjectExpression, Pattern, Statement } from 'acorn'

// A write only adds to what a property can be. These are the writes that can count as part of making an object,
// because they come before anything can see it.

/** A property set to a string, or deleted. */
export type Amendment = { name: string; value: string | null }

/** Finds `const init = { ...options }` with `init.method = 'GET'` or `delete init.method` right after it. */
export function* amendmentsIn(statements: Statement[]): Iterable<[ObjectExpression, Amendment[]]> {
  for (const [index, statement] of statements.entries()) {
    const only = statement.type === 'VariableDeclaration' && statement.declarations.length === 1
    const { id, init } = (only && statement.declarations[0]) || {}
    if (id?.type !== 'Identifier' || init?.type !== 'ObjectExpression') continue
    const amendments: Amendment[] = []
    for (let next = index + 1; ; next++) {
      const amendment = amendmentOf(statements[next], id.name)
      if (!amendment) break
      amendments.push(amendment)
    }
    if (amendments.length > 0) yield [init, amendments]
  }
}

function amendmentOf(statement: Statement | undefined, variable: string): Amendment | undefined {
  const node = statement?.type === 'ExpressionStatement' ? statement.expression : undefined
  const isVariable = (object: Node) => object.type === 'Identifier' && (object as { name?: string }).name === variable
  if (node?.type === 'UnaryExpression' && node.operator === 'delete') {
    const name = memberName(node.argument, isVariable)
    return name ? { name, value: null } : undefined
  }
  if (node?.type !== 'AssignmentExpression' || node.operator !== '=' || node.right.type !== 'Literal') return undefined
  const name = memberName(node.left, isVariable)
  return name && typeof node.right.value === 'string' ? { name, value: node.right.value } : undefined
}

function memberName(node: Expression | Pattern, isOwner: (object: Node) => boolean): string | undefined {
  if (node.type !== 'MemberExpression' || node.computed || node.property.type !== 'Identifier') return undefined
  return isOwner(node.object) && node.property.name !== '__proto__' ? node.property.name : undefined
}

/** The fields that a base class has set before it lets anything see `this`. */
export function earlyFields(node: Class, script: string): string[] {
  const mayShowThis = (part: Node) => /\b(this|super|return)\b/.test(script.slice(part.start, part.end))
  const names: string[] = []
  for (const field of node.body.body) {
    if (field.type !== 'PropertyDefinition' || field.static) continue
    if (field.value && field.value.type !== 'ArrowFunctionExpression' && mayShowThis(field.value)) return names
    if (!field.computed && field.key.type === 'Identifier') names.push(field.key.name)
  }
  const own = node.body.body.find((member) => member.type === 'MethodDefinition' && member.kind === 'constructor')
  const { params = [], body } = (own as MethodDefinition | undefined)?.value ?? {}
  for (const statement of params.some(mayShowThis) ? [] : (body?.body ?? [])) {
    const set = statement.type === 'ExpressionStatement' && statement.expression
    const plain = set && set.type === 'AssignmentExpression' && set.operator === '=' && !mayShowThis(set.right)
    const name = plain && memberName(set.left, (object) => object.type === 'ThisExpression')
    if (name) names.push(name)
    else if (mayShowThis(statement)) break
  }
  return names
}
