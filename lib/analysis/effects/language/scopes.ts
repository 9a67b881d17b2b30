import type { Identifier, Node } from 'acorn'
import type { Variable } from 'eslint-scope'
import { Cell, kept, type Machine, type Site } from '../core/machine'
import { isVar } from '../syntax/survey'
import type { Activation } from './calls'
import type { Fact } from './facts'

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
    if (isVar(variable)) cell.add([undefined])
    return cell
  })
}

export function variableOf({ m }: Frame, identifier: Identifier): Variable | undefined {
  return m.survey.named.get(identifier)
}
