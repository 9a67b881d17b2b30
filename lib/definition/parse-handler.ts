import { type ArrowFunctionExpression, type FunctionExpression, type Program, parse } from 'acorn'
import type { Fault } from './fault'

export const ECMA_VERSION = 2025

export type ParsedHandler = {
  /** The strict-mode script that evaluates to the handler. The sandbox runs this very text, and the analyser reads it. */
  script: string
  program: Program
  handler: ArrowFunctionExpression | FunctionExpression
}

export type Position = { line: number; column: number }
export type Placer = (offset: number) => Position

// The prefix has a line to itself, so that columns need no correction.
const PREFIX = "'use strict';(\n"
const SUFFIX = '\n)'

/** As JavaScript counts lines. */
export const LINE_BREAK = /\r\n?|[\n\u2028\u2029]/
const LINE_BREAKS = new RegExp(LINE_BREAK, 'g')

/** The 1-based position in the handler's own source of an acorn position in its script. */
export function positionInHandler(position: Position): Position {
  return { line: Math.max(1, position.line - 1), column: position.column + 1 }
}

/** Turns offsets in a script into positions in its handler. Asking acorn for every node's would slow each parse. */
export function placerFor(script: string): Placer {
  const starts = [0, ...Array.from(script.matchAll(LINE_BREAKS), (found) => found.index + found[0].length)]
  return (offset) => {
    let [low, high] = [0, starts.length]
    while (high - low > 1) {
      const middle = (low + high) >> 1
      if ((starts[middle] as number) <= offset) low = middle
      else high = middle
    }
    return positionInHandler({ line: low + 1, column: offset - (starts[low] as number) })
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
      fault: { field, message: `${cause}. ${remedy}`, ...placerFor(script)(Math.min(pos, end)) },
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
