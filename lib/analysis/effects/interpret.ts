import type { ParsedHandler } from '@/lib/definition/parse-handler'
import type { HandlerAnalysis } from '../handler-analysis'
import { makeContext } from './context/context'
import { Exhausted, Machine, type Precision } from './core/machine'
import { json } from './core/objects'
import { listOf } from './core/sequences'
import { type Builtin, UNDEFINED } from './core/values'
import { call, makeFunction } from './language/calls'
import { type Frame, newEnv, siteOf, type Variables } from './language/scopes'

let context: Builtin | undefined

/** Runs the handler on sets of values until they stop growing, or the steps run out. */
export function interpret(
  { program, handler }: ParsedHandler,
  variables: Variables,
  precision: Precision,
  steps: number,
): { analysis: HandlerAnalysis; finished: boolean } {
  context ??= makeContext()
  const m = new Machine(handler, variables, precision, steps)
  const frame: Frame = { m, env: newEnv(program, null, null), facts: null }
  const at = siteOf(frame, program)
  let finished = true
  try {
    call(at, [makeFunction(handler, frame)], UNDEFINED, listOf(json(at), [context]))
    m.drain()
    m.settled.add([true])
    m.drain()
  } catch (error) {
    if (!(error instanceof Exhausted)) throw error
    m.seen.lost(m.place, 'The code is too intricate to follow within the limits of the analysis.')
    finished = false
  }
  return { analysis: m.seen.toAnalysis(), finished }
}
