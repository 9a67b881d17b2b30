import { RE2JS } from 're2js'

type Matcher = { test(text: string): boolean }

/** RE2 writes each counted repeat out, so a short pattern can take long to compile. This is for one schema. */
export const MOST_PATTERN_STEPS = 200_000

export function compilePattern(pattern: string): RE2JS {
  try {
    return RE2JS.compile(RE2JS.translateRegExp(pattern))
  } catch (error) {
    const remedy = 'Patterns cannot look ahead, refer back or count past 1,000: check that in the handler.'
    throw new Error(`${(error as Error).message.slice(0, 200)}. ${remedy}`)
  }
}

/** Makes one schema's matchers, which run in linear time. `backtracking` admits the patterns that cannot. */
export function patternEngine(backtracking: boolean): (pattern: string) => Matcher {
  const made = new Map<string, Matcher>()
  let steps = 0

  const checkSteps = () => {
    if (steps <= MOST_PATTERN_STEPS) return
    const limit = MOST_PATTERN_STEPS.toLocaleString('en')
    throw new Error(`its patterns are past the limit of ${limit} steps. Use maxLength in place of long repeats.`)
  }
  const linear = (pattern: string): Matcher => {
    checkSteps()
    const compiled = compilePattern(pattern)
    steps += compiled.programSize()
    checkSteps()
    // Ajv tells patterns apart by their text.
    return { test: (text) => compiled.test(text), toString: () => pattern } as RegExp
  }
  const make = (pattern: string): Matcher => {
    try {
      return linear(pattern)
    } catch (error) {
      if (!backtracking) throw error
      return new RegExp(pattern, pattern.includes('\\p{') ? 'u' : '')
    }
  }
  return (pattern) => {
    const matcher = made.get(pattern) ?? make(pattern)
    made.set(pattern, matcher)
    return matcher
  }
}
