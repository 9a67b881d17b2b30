import { getLineInfo, type Program, parse, tokenizer } from 'acorn'
import { z } from 'zod'
import { isJsonObject, type JsonObject } from './definition'
import type { Fault } from './fault'
import { ECMA_VERSION } from './parse-handler'
import { isShape } from './zod/call-zod'
import { evaluateSchema } from './zod/evaluate-schema'
import { Refusal } from './zod/refusal'

const OPTIONS = { ecmaVersion: ECMA_VERSION, sourceType: 'module' } as const
const REMEDY = 'Write a schema such as `z.object({ id: z.string() })`, or give JSON Schema as inputSchema.'

/** Turns zod source into JSON Schema by walking its syntax. Only listed zod calls are made; the text is never run. */
export function interpretZod(source: string): { schema: JsonObject } | { faults: Fault[] } {
  // Without parentheses, a bare shape would parse as a block.
  const prefix = /^(?:\s|\/\/.*\n)*\{/.test(source.slice(0, 2000)) ? '(' : ''
  const faultOf = (error: unknown): Fault => {
    const { message, pos } = error as Error & { pos?: number }
    const offset = error instanceof Refusal ? error.node.start : pos
    const place = offset === undefined ? null : getLineInfo(source, Math.min(source.length, offset - prefix.length))
    return {
      field: 'zodSchemaString',
      message: error instanceof Refusal ? message : `${message.replace(/ \(\d+:\d+\)$|\.$/, '')}. ${REMEDY}`,
      ...(place && { line: place.line, column: place.column + 1 }),
    }
  }
  const refusals: Refusal[] = []
  try {
    const text = withoutAsConst(source)
    const program: Program = parse(prefix ? `(${text.trimEnd().replace(/;$/, '')}\n)` : text, OPTIONS)
    const value = evaluateSchema(program, refusals)
    return refusals.length > 0 ? { faults: refusals.map(faultOf) } : { schema: toJsonSchema(value) }
  } catch (error) {
    return { faults: [...refusals, error].map(faultOf) }
  }
}

/** The one piece of TypeScript that is common in a schema. Blanks keep every position. */
function withoutAsConst(source: string): string {
  if (!source.includes('as const')) return source
  const starts = new Set([...tokenizer(source, OPTIONS)].map(({ start }) => start))
  return source.replace(/as const\b/g, (words, offset) => (starts.has(offset) ? ' '.repeat(words.length) : words))
}

function toJsonSchema(value: unknown): JsonObject {
  const root = isShape(value) ? z.object(value as z.ZodRawShape) : value
  if (!(root instanceof z.ZodType)) throw new Error('This is not a zod schema')
  // Without `input`, a field with a default would be required.
  const schema: JsonObject = { ...z.toJSONSchema(root, { io: 'input' }) }
  const branches = schema.anyOf ?? schema.oneOf ?? schema.allOf
  const allObjects = Array.isArray(branches) && branches.every((each) => isJsonObject(each) && each.type === 'object')
  if (allObjects) return { ...schema, type: 'object' }
  if (schema.type !== 'object') throw new Error('The arguments must be an object')
  return schema
}
