import type { Node, ObjectExpression } from 'acorn'
import { analyze, type Variable } from 'eslint-scope'
import { ECMA_VERSION, type ParsedHandler } from '@/lib/definition/parse-handler'
import { type Amendment, amendmentsIn } from './birth'
import { walk } from './walk'

/** What can be read off the source before anything is evaluated. */
export type Survey = {
  script: string
  nodes: number
  named: Map<object, Variable>
  declaredBy: (node: Node) => Variable[]
  /** The `arguments` of each function that uses it. */
  argumentsOf: Map<Node, Variable>
  /**
   * The variables that can change. If only plain statements of its own function assign one, this lists where they
   * end, and it is known not to change anywhere else.
   */
  changing: Map<Variable, number[] | null>
  amendments: Map<ObjectExpression, Amendment[]>
}

const MAX_NESTING = 300
const MAX_FOLLOWED_WRITES = 32

export function survey({ script, program }: ParsedHandler): Survey | { tooDeep: Node } {
  const plainWrites = new Map<object, number>()
  const amendments: Survey['amendments'] = new Map()
  let nodes = 0
  let tooDeep: Node | undefined
  walk(program, (node, parent, depth) => {
    nodes++
    if (node.type === 'VariableDeclarator') plainWrites.set(node.id, node.end)
    if (node.type === 'AssignmentExpression' && parent.type === 'ExpressionStatement')
      plainWrites.set(node.left, node.end)
    if (node.type === 'BlockStatement') for (const entry of amendmentsIn(node.body)) amendments.set(...entry)
    if (depth > MAX_NESTING) tooDeep = node
    return !tooDeep
  })
  if (tooDeep) return { tooDeep }

  // eslint-scope is typed for ESTree, which acorn's nodes follow.
  const manager = analyze(program as never, { ecmaVersion: ECMA_VERSION, impliedStrict: true, ignoreEval: true })
  const declaredBy = (node: Node) => manager.getDeclaredVariables(node as never)
  const found: Survey = {
    script,
    nodes,
    amendments,
    declaredBy,
    named: new Map(),
    argumentsOf: new Map(),
    changing: new Map(),
  }
  for (const variable of manager.scopes.flatMap((scope) => scope.variables)) {
    const { defs, identifiers, references, scope } = variable
    for (const identifier of identifiers) found.named.set(identifier, variable)
    for (const { identifier } of references) found.named.set(identifier, variable)
    if (defs.length === 0 && references.length > 0) found.argumentsOf.set(scope.block as Node, variable)
    const assignedLater = references.some((use) => use.isWrite() && use.identifier !== identifiers[0])
    if (assignedLater || isVar(variable) || defs.length > 1)
      found.changing.set(variable, writesOf(variable, plainWrites))
  }
  return found
}

export const isVar = ({ defs }: Variable): boolean =>
  defs.some((def) => def.type === 'Variable' && def.parent.kind === 'var')

function writesOf(variable: Variable, plainWrites: Map<object, number>): number[] | null {
  // The binding of a parameter or a `let` comes before anything that could be known of it.
  const writes = variable.references.filter(
    (use) => use.isWrite() && (isVar(variable) || use.identifier !== variable.identifiers[0]),
  )
  const ends = writes.flatMap(({ identifier, from }) =>
    from.variableScope === variable.scope.variableScope ? (plainWrites.get(identifier) ?? []) : [],
  )
  return ends.length === writes.length && ends.length <= MAX_FOLLOWED_WRITES ? ends : null
}
