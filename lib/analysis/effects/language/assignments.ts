import type { IfStatement, Node, Pattern, Statement } from 'acorn'
import type { Variable } from 'eslint-scope'
import { gather, type Values } from '../core/values'
import { isFollowed, knowing, recall } from './facts'
import { cellOf, type Frame, variableOf } from './scopes'

function followedIn(target: Pattern, frame: Frame): Variable | undefined {
  const variable = target.type === 'Identifier' ? variableOf(frame, target) : undefined
  return variable && isFollowed(variable, frame) ? variable : undefined
}

/** What holds after a statement has put exactly these values into a variable. */
export function afterAssigning(target: Pattern, values: Values, owner: Node, frame: Frame): Frame {
  const variable = followedIn(target, frame)
  const name = { owner, tag: 'assigned', since: owner.end }
  return variable ? knowing(frame, { variable, property: null }, name, () => values) : frame
}

/** What holds after an `if`: each variable that it assigns has the values from the end of either branch. */
export function afterBranches(node: IfStatement, ends: { frame: Frame; place: number }[], before: Frame): Frame {
  return [...new Set(assignedIn(node, before))].reduce((frame, variable) => {
    const subject = { variable, property: null }
    return knowing(frame, subject, { owner: node, tag: variable.name, since: node.end }, (reading) =>
      gather(ends, (end) => recall(subject, end.place, end.frame, reading) ?? cellOf(frame, variable).read()),
    )
  }, before)
}

function assignedIn(node: Statement | null | undefined, frame: Frame): Variable[] {
  frame.m.spend(1)
  if (node?.type === 'BlockStatement') return node.body.flatMap((inner) => assignedIn(inner, frame))
  if (node?.type === 'IfStatement')
    return [node.consequent, node.alternate].flatMap((inner) => assignedIn(inner, frame))
  if (node?.type !== 'ExpressionStatement' || node.expression.type !== 'AssignmentExpression') return []
  const variable = followedIn(node.expression.left, frame)
  return variable ? [variable] : []
}
