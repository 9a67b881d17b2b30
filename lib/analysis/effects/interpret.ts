import type { ParsedHandler } from '@/lib/definition/parse-handler'
import { contentsOf } from './builtins/json'
import { awaited } from './builtins/promises'
import { prototypeOf } from './builtins/registry'
import { makeContext } from './context/context'
import { Exhausted, Machine, type Precision } from './core/machine'
import { allocate, json } from './core/objects'
import type { Observations } from './core/observations'
import { link } from './core/properties'
import { listOf } from './core/sequences'
import { type Builtin, UNDEFINED } from './core/values'
import { call, makeFunction } from './language/calls'
import { type Frame, newEnv, siteOf } from './language/scopes'
import type { Survey } from './syntax/survey'

let context: Builtin | undefined

/** Runs the handler on sets of values until they stop growing, or the steps run out. */
export function interpret(
  { program, handler }: ParsedHandler,
  survey: Survey,
  precision: Precision,
  steps: number,
): { seen: Observations; finished: boolean } {
  context ??= makeContext()
  const m = new Machine(handler, survey, precision, steps)
  const frame: Frame = { m, env: newEnv(program, null, null), facts: null }
  const at = siteOf(frame, program)
  let finished = true
  // The errors of the engine and of the host hold plain data.
  const error = allocate(at, 'json', 'error')
  link(error, [prototypeOf('Error')])
  m.thrown.add([error])
  try {
    const args = listOf(json(at), [context])
    // The host awaits the result and reads all of it.
    m.spawn(() => contentsOf(at, awaited(at, call(at, [makeFunction(handler, frame)], UNDEFINED, args))))
    m.drain()
    m.settle()
  } catch (error) {
    if (!(error instanceof Exhausted)) throw error
    m.seen.lost(m.place, 'The code is too intricate to follow within the limits of the analysis.')
    finished = false
  }
  return { seen: m.seen, finished }
}
