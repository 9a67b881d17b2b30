import { LRUCache } from 'lru-cache'
import { compileSchema } from './compile-schema'
import { isJsonObject, type JsonObject } from './definition'
import type { Fault } from './fault'
import { compilePattern, MOST_PATTERN_STEPS } from './pattern-engine'

const TYPES = new Set<unknown>(['object', 'array', 'string', 'number', 'integer', 'boolean', 'null'])

const PLAIN_LENGTH = 10_000
const patterns = new LRUCache<string, boolean>({ max: 500, memoMethod: isModest })

const anything = () => true
const isString = (value: unknown) => typeof value === 'string'
const isNumber = (value: unknown) => typeof value === 'number'
const listOf = (check: (item: unknown) => boolean) => (value: unknown) =>
  Array.isArray(value) && value.length > 0 && value.every(check)
const each = (keywords: string, check: (value: unknown) => boolean) =>
  keywords.split(' ').map((keyword) => [keyword, check] as const)

/** The everyday keywords, each with the values for which it is sure to compile. */
const SURE = new Map([
  ...each('$schema title description format', isString),
  ...each('default const', anything),
  ...each('minimum maximum exclusiveMinimum exclusiveMaximum minLength maxLength minItems maxItems', isNumber),
  ...each('items additionalProperties propertyNames', isSure),
  ...each('anyOf oneOf allOf', listOf(isSure)),
  ...each('enum', listOf(anything)),
  ...each('required', listOf(isString)),
  ...each('type', (value) => TYPES.has(value)),
  ...each('pattern', (value) => typeof value === 'string' && value.length < 1000 && patterns.memo(value)),
  ...each('properties', (value) => isJsonObject(value) && Object.values(value).every(isSure)),
])

/** A stored tool's schemas must give validators. Compiling costs more than all other checks, so a plain one skips it. */
export function checkCompiles(field: string, schema: JsonObject | undefined): Fault[] {
  const plain = !schema || (JSON.stringify(schema).length < PLAIN_LENGTH && isSure(schema))
  const failure = plain ? null : failureOf(schema)
  return failure === null ? [] : [{ field, message: `The schema cannot be used for validation: ${failure}` }]
}

function isSure(schema: unknown): boolean {
  if (!isJsonObject(schema)) return typeof schema === 'boolean'
  return Object.entries(schema).every(([keyword, value]) => SURE.get(keyword)?.(value))
}

/** Whether a plain schema that was all patterns like this one would be within the limit. */
function isModest(pattern: string): boolean {
  try {
    return compilePattern(pattern).programSize() / pattern.length <= MOST_PATTERN_STEPS / PLAIN_LENGTH
  } catch {
    return false
  }
}

function failureOf(schema: JsonObject): string | null {
  try {
    // Some models' APIs refuse a whole request over one schema with an older spelling.
    compileSchema(schema, { asWritten: true })
    return null
  } catch (error) {
    return error instanceof RangeError ? 'it has too many fields. Use fewer.' : (error as Error).message.slice(0, 300)
  }
}
