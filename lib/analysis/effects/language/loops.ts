import type { DoWhileStatement, ForInStatement, ForOfStatement, ForStatement, WhileStatement } from 'acorn'
import { namesIn } from '../builtins/objects'
import { iterate } from '../core/iteration'
import { ownedBy } from '../core/machine'
import { inTurns } from '../core/turns'
import { NOTHING } from '../core/values'
import { evaluate } from './expressions'
import { inLoop } from './facts'
import { outcomesOf } from './operators'
import { assign } from './patterns'
import { type Frame, newEnv, siteOf } from './scopes'
import { execute } from './statements'

type Loop = ForStatement | ForInStatement | ForOfStatement | WhileStatement | DoWhileStatement

/** A body is evaluated once: whatever it feeds back into itself makes the function run again. */
export function executeLoop(node: Loop, outer: Frame): void {
  const frame = inLoop(node, outer)
  if (node.type === 'ForInStatement' || node.type === 'ForOfStatement') {
    executeForEach(node, frame)
    return
  }
  if (node.type === 'ForStatement' && node.init) {
    if (node.init.type === 'VariableDeclaration') execute(node.init, frame)
    else evaluate(node.init, frame)
  }
  const repeats = !node.test || outcomesOf(frame, evaluate(node.test, frame)).truthy
  if (repeats || node.type === 'DoWhileStatement') execute(node.body, frame)
  if (repeats && node.type === 'ForStatement' && node.update) evaluate(node.update, frame)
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
