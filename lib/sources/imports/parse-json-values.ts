import { setImmediate } from 'node:timers/promises'
import { createScanner, printParseErrorCode, visit } from 'jsonc-parser'
import { LIMITS } from '@/lib/definition/limits'
import { AppError } from '@/lib/runtime/app-error'

/** A reply, its result and its list: no list of tools lies deeper. */
const LIST_DEPTH = 3
const MAX_DEPTH = 200_000
const TOKENS_IN_A_SLICE = 50_000

/**
 * Each top-level value of JSON with comments and trailing commas, so JSON Lines too.
 * The scan only cuts and counts: `JSON.parse` makes every value, so a file reads as it would for a client.
 */
export async function parseJsonValues(text: string): Promise<unknown[]> {
  const scanner = createScanner(text)
  const values: unknown[] = []
  const commas: number[] = []
  let kept: string[] = []
  let [depth, start, from, tokens] = [0, 0, 0, 0]
  let [previous, trailingComma] = ['', -1]

  for (scanner.scan(); scanner.getTokenLength() > 0; scanner.scan()) {
    if (++tokens % TOKENS_IN_A_SLICE === 0) await setImmediate()
    const [offset, end] = [scanner.getTokenOffset(), scanner.getPosition()]
    const first = text[offset] as string
    if (' \t\r\n'.includes(first)) continue
    const comment = first === '/' && end - offset > 1 && !scanner.getTokenError()
    if (depth === 0) {
      if (comment || (first === ',' && values.length > 0)) continue
      ;[start, from, kept] = [offset, offset, []]
    }
    if (comment || first === ',') {
      kept.push(text.slice(from, offset), comment ? ' ' : ',')
      from = end
      if (comment) continue
    }

    if (first === '{' || first === '[') {
      if (++depth > MAX_DEPTH) throw new AppError('too_large', `Nested past the limit of ${LIMITS.schemaDepth} levels.`)
      commas[depth] = 0
    } else if (first === '}' || first === ']') {
      if (trailingComma >= 0) kept[trailingComma] = ''
      depth--
    } else if (first === ',' && depth <= LIST_DEPTH) {
      commas[depth] = (commas[depth] ?? 0) + 1
      checkToolCount(commas[depth] as number)
    }
    trailingComma = first === ',' && !'[{'.includes(previous) ? kept.length - 1 : -1
    previous = first
    if (depth <= 0) checkToolCount(values.push(parseValue(kept.join('') + text.slice(from, end), text, start)))
  }
  if (depth > 0) throw syntaxError(text, start)
  return values
}

export function checkToolCount(count: number): void {
  if (count <= LIMITS.importTools) return
  const limit = LIMITS.importTools.toLocaleString('en')
  throw new AppError('too_large', `The file holds more than the limit of ${limit} tools. Split it between sources.`)
}

function parseValue(json: string, text: string, start: number): unknown {
  try {
    return JSON.parse(json)
  } catch {
    throw syntaxError(text, start)
  }
}

/** Names the first fault from `start` on. It quotes nothing, because the text may hold a secret. */
function syntaxError(text: string, start: number): AppError {
  let [cause, at] = ['it cannot be read', start]
  try {
    const onError = (code: number, offset: number) => {
      cause = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&')
      at += offset
      throw new SyntaxError(cause)
    }
    visit(text.slice(start), { onError }, { allowTrailingComma: true })
  } catch {}
  const lines = text.slice(0, at).split(/\r\n?|\n/)
  const place = `line ${lines.length}, column ${(lines.at(-1) as string).length + 1}`
  const hint = text.slice(at).trim() === '' ? ' The file seems to be cut short.' : ''
  return new AppError('invalid', `The file is not valid JSON (${place}): ${cause.toLowerCase()}.${hint}`)
}
