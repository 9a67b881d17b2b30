import { CallToolResultSchema } from '@modelcontextprotocol/sdk/types.js'
import type { ValidateFunction } from 'ajv'
import { type CallResult, errorResult } from '@/lib/calls/call'
import { compileSchema } from '@/lib/definition/compile-schema'
import { isJsonObject, type JsonObject } from '@/lib/definition/definition'
import { withTimeout } from '@/lib/runtime/with-timeout'
import { nestsTooDeep, TOO_DEEP } from './nests-too-deep'
import type { Ending } from './protocol'

const RESULT_KEYS = ['content', 'structuredContent', 'isError', '_meta']
const VALIDATION_MS = 500

const validators = new WeakMap<JsonObject, ValidateFunction>()

/** A document that merely has a `content` field is not a result. */
function isResult(value: unknown): value is CallResult {
  return (
    isJsonObject(value) &&
    Array.isArray(value.content) &&
    Object.keys(value).every((key) => RESULT_KEYS.includes(key)) &&
    CallToolResultSchema.safeParse(value).success
  )
}

export function shapeResult({ kind, text }: Ending, outputSchema: JsonObject | undefined): CallResult {
  const value: unknown = kind === 'json' && text.startsWith('{') ? JSON.parse(text) : undefined
  const result: CallResult = isResult(value)
    ? value
    : { content: [{ type: 'text', text }], ...(outputSchema && { structuredContent: value }) }
  if (nestsTooDeep(result)) return errorResult(`The handler's result ${TOO_DEEP}.`)
  const fault = outputSchema && !result.isError && mismatch(outputSchema, result.structuredContent)
  return fault ? errorResult(`The handler's result does not match the tool's output schema: ${fault}.`) : result
}

function mismatch(schema: JsonObject, value: unknown): string | null {
  if (value === undefined) return 'it must return an object, or a result with `structuredContent`'
  try {
    const validate = validators.get(schema) ?? compileSchema(schema)
    validators.set(schema, validate)
    if (withTimeout(VALIDATION_MS, () => validate(value))) return null
    const [first] = validate.errors ?? []
    return `result${first?.instancePath.replaceAll('/', '.')} ${first?.message}`
  } catch (error) {
    return `it could not be checked (${(error as Error).message})`
  }
}
