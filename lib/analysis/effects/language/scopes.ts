import type { Identifier, Node, Program } from 'acorn'
import { analyze, type Variable } from 'eslint-scope'
import { ECMA_VERSION } from '@/lib/definition/parse-handler'
import { Cell, kept, type Machine, type Site } from '../core/machine'
import type { Activation } from './calls'
import type { Fact } from './guards'

/** The variables of one call of a function, or of one turn of a loop. */
export type Env = {
  node: Node
  parent: Env | null
  activation: Activation | null
  cells: Map<Variable, Cell>
  owned: Map<Node, Map<string, unknown>>
}

/** Where code is evaluated: its variables, and what the tests around it have shown. */
export type Frame = { m: Machine; env: Env; facts: Fact | null }

export type Variables = {
  named: Map<object, Variable>
  declaredBy: (node: Node) => Variable[]
  /** The `arguments` of each function that uses it. */
  argumentsOf: Map<Node, Variable>
  reassigned: Set<Variable>
}

export function findVariables(program: Program): Variables {
  // eslint-scope is typed for ESTree, which acorn's nodes follow.
  const manager = analyze(program as never, { ecmaVersion: ECMA_VERSION, impliedStrict: true, ignoreEval: true })
  const variables: Variables = {
    named: new Map(),
    declaredBy: (node) => manager.getDeclaredVariables(node as never),
    argumentsOf: new Map(),
    reassigned: new Set(),
  }
  for (const variable of manager.scopes.flatMap((scope) => scope.variables)) {
    const { defs, identifiers, references, scope } = variable
    for (const identifier of identifiers) variables.named.set(identifier, variable)
    for (const { identifier } of references) variables.named.set(identifier, variable)
    if (defs.length === 0 && references.length > 0) variables.argumentsOf.set(scope.block as Node, variable)
    const assignedLater = references.some((use) => use.isWrite() && use.identifier !== identifiers[0])
    const isVar = defs.some((def) => def.type === 'Variable' && def.parent.kind === 'var')
    if (assignedLater || isVar || defs.length > 1) variables.reassigned.add(variable)
  }
  return variables
}

export function newEnv(node: Node, parent: Env | null, activation: Activation | null): Env {
  return { node, parent, activation, cells: new Map(), owned: new Map() }
}

export const siteOf = ({ m, env }: Frame, node: Node): Site => ({ m, env, node })

export function cellOf({ m, env }: Frame, variable: Variable): Cell {
  const block = variable.scope.block as Node
  let owner = env
  while (owner.parent && (block.start < owner.node.start || block.end > owner.node.end)) owner = owner.parent
  return kept(owner.cells, variable, () => {
    const cell = new Cell(m)
    // A `var` can be read before its declaration has run.
    if (variable.defs.some((def) => def.type === 'Variable' && def.parent.kind === 'var')) cell.add([undefined])
    return cell
  })
}

export function variableOf({ m }: Frame, identifier: Identifier): Variable | undefined {
  return m.variables.named.get(identifier)
}
