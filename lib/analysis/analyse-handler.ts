import { handlerPlacer, parseHandler } from '@/lib/definition/parse-handler'
import type { Precision } from './effects/core/machine'
import { unknownAt } from './effects/core/observations'
import { interpret } from './effects/interpret'
import { directCalls } from './effects/syntax/direct-calls'
import { survey } from './effects/syntax/survey'
import type { HandlerAnalysis } from './handler-analysis'
import type { Evidence } from './report'

/** Raise this whenever a stored handler could get another result. */
export const ANALYSER_VERSION = 5

const FINE: Precision = { callDepth: 12, splits: 12 }
/** For code on which telling every call apart takes too long. */
const COARSE: Precision = { callDepth: 1, splits: 0 }
const BASE_STEPS = 60_000
const STEPS_PER_NODE = 100

/** Every effect that a handler can have, and every place where that could not be told. Pure. */
export function analyseHandler(source: string): HandlerAnalysis {
  const parsed = parseHandler(source)
  if ('fault' in parsed) {
    const { line = 1, column = 1, message } = parsed.fault
    return unread({ line, column, effect: 'unknown', target: null, reason: message })
  }
  const placeOf = handlerPlacer(parsed.script)
  const surveyed = survey(parsed)
  if ('tooDeep' in surveyed)
    return unread(unknownAt(placeOf(surveyed.tooDeep.start), 'The code is nested too deeply to follow.'))

  const steps = BASE_STEPS + STEPS_PER_NODE * surveyed.nodes
  const fine = interpret(parsed, surveyed, FINE, steps)
  const { seen } = fine.finished ? fine : interpret(parsed, surveyed, COARSE, steps)
  const calls = seen.lostTrack && directCalls(parsed, surveyed)
  if (calls) seen.boundBy(calls)
  return seen.toAnalysis(placeOf)
}

function unread(unknown: Evidence): HandlerAnalysis {
  return { effects: [], unknowns: [unknown], mayDisclose: false }
}
