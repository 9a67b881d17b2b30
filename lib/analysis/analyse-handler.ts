import type { HandlerAnalysis } from './handler-analysis'

/** Raise this whenever a stored handler could get another result. */
export const ANALYSER_VERSION = 0

export function analyseHandler(_source: string): HandlerAnalysis {
  const unknowns = [
    { line: 1, column: 1, effect: 'unknown' as const, target: null, reason: 'The handler was not analysed.' },
  ]
  return { effects: [], unknowns, mayDisclose: false }
}
