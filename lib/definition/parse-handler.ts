import { type ArrowFunctionExpression, type FunctionExpression, type Program, parse } from 'acorn'
import type { Fault } from './fault'
import { type Placer, placerFor } from './position'

export const ECMA_VERSION = 2025

export type ParsedHandler = {
  /** The strict-mode script that evaluates to the handler. The sandbox runs this very text, and the analyser reads it. */
  script: string
  program: Program
  handler: ArrowFunctionExpression | FunctionExpression
}

// The prefix has a line to itself, so that columns need no correction.
const PREFIX = "'use strict';(\n"
const SUFFIX = '\n)'

/** The line of the handler's own source that a line of its script is. */
export const lineInHandler = (line: number): number => Math.max(1, line - 1)

/** Turns offsets in a script into positions in its handler. Asking acorn for every node's would slow each parse. */
export function handlerPlacer(script: string): Placer {
  const placeOf = placerFor(script)
  return (offset) => {
    const { line, column } = placeOf(offset)
    return { line: lineInHandler(line), column }
  }
}

export function parseHandler(source: string): ParsedHandler | { fault: Fault } {
  const field = 'handlerFunction'
  const script = `${PREFIX}${source.replace(/;\s{0,64}$/, '')}${SUFFIX}`
  let program: Program
  try {
    program = parse(script, { ecmaVersion: ECMA_VERSION, ranges: true })
  } catch (error) {
    const { message, pos = 0 } = error as SyntaxError & { pos?: number }
    const end = script.length - SUFFIX.length
    const cause = pos > end ? 'The source ends before the function does' : message.replace(/ \(\d+:\d+\)$/, '')
    const remedy = 'Write one function expression in plain JavaScript, such as `async (args, ctx) => { … }`.'
    return {
      fault: { field, message: `${cause}. ${remedy}`, ...handlerPlacer(script)(Math.min(pos, end)) },
    }
  }

  const statement = program.body.length === 2 ? program.body[1] : undefined
  const handler = statement?.type === 'ExpressionStatement' ? statement.expression : undefined
  if ((handler?.type !== 'ArrowFunctionExpression' && handler?.type !== 'FunctionExpression') || handler.generator) {
    const message =
      'Give exactly one function expression, such as `async (args, ctx) => { … }`, with any helpers inside it.'
    return { fault: { field, message, line: 1, column: 1 } }
  }
  return { script, program, handler }
}
