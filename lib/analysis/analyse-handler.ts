import { parseHandler } from '@/lib/definition/parse-handler'
import type { Precision } from './effects/core/machine'
import { unknownAt } from './effects/core/observations'
import { interpret } from './effects/interpret'
import { checkShape } from './effects/language/check-shape'
import { findVariables } from './effects/language/scopes'
import type { HandlerAnalysis } from './handler-analysis'
import type { Evidence } from './report'

/** Raise this whenever a stored handler could get another result. */
export const ANALYSER_VERSION = 1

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
  const { nodes, tooDeep } = checkShape(parsed.handler)
  if (tooDeep) return unread(unknownAt(tooDeep, 'The code is nested too deeply to follow.'))

  const variables = findVariables(parsed.program)
  const steps = BASE_STEPS + STEPS_PER_NODE * nodes
  const fine = interpret(parsed, variables, FINE, steps)
  return (fine.finished ? fine : interpret(parsed, variables, COARSE, steps)).analysis
}

function unread(unknown: Evidence): HandlerAnalysis {
  return { effects: [], unknowns: [unknown], mayDisclose: false }
}
