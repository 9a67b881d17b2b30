import type { ValidateFunction } from 'ajv'
import { compileSchema } from '@/lib/definition/compile-schema'
import type { Definition, JsonObject } from '@/lib/definition/definition'
import { formatBytes, LIMITS } from '@/lib/definition/limits'
import { parseAsZod } from '@/lib/definition/parse-as-zod'
import { withTimeout } from '@/lib/runtime/with-timeout'

const TIMEOUT_MS = 500
const SMALL_ARGUMENTS = 2048

// References can multiply work without bound, and formats and some patterns backtrack.
const MAY_BE_SLOW = /"(\$ref|\$dynamicRef|format|pattern|patternProperties)":/

const validators = new WeakMap<Definition, { validate: ValidateFunction; mayBeSlow: boolean }>()

/** `text` is the arguments as they came. `args` is what to run with: a stored tool gets its defaults, an upstream none. */
export type Checked = { args: JsonObject; text: string } | { fault: string }

export function checkArguments(definition: Definition, given: JsonObject): Checked {
  try {
    const text = JSON.stringify(given)
    if (Buffer.byteLength(text) > LIMITS.argumentBytes) {
      return { fault: `The arguments are larger than the limit of ${formatBytes(LIMITS.argumentBytes)}.` }
    }
    const { validate, mayBeSlow } = validatorOf(definition)
    const args = definition.handlerFunction === undefined ? given : JSON.parse(text)
    const fromZod = definition.zodSchemaString !== undefined
    const parse = () => validate(args) && (fromZod ? parseAsZod(definition.inputSchema, args) : args)
    const parsed = mayBeSlow || text.length > SMALL_ARGUMENTS ? withTimeout(TIMEOUT_MS, parse) : parse()
    if (parsed) return { args: parsed as JsonObject, text }
    const faults = (validate.errors ?? []).slice(0, 10).map(({ instancePath, message, params }) => {
      const detail = params.additionalProperty ?? params.allowedValues?.join(', ')
      return `arguments${instancePath.replaceAll('/', '.')} ${message}${detail ? ` (${detail})` : ''}`
    })
    return { fault: `Invalid arguments: ${faults.join('; ')}.` }
  } catch (error) {
    return { fault: `The arguments could not be checked against the tool's schema: ${(error as Error).message}` }
  }
}

function validatorOf(definition: Definition): { validate: ValidateFunction; mayBeSlow: boolean } {
  const stored = definition.handlerFunction !== undefined
  const validator = validators.get(definition) ?? {
    validate: compileSchema(definition.inputSchema, { useDefaults: stored, backtracking: !stored }),
    mayBeSlow: MAY_BE_SLOW.test(JSON.stringify(definition.inputSchema)),
  }
  validators.set(definition, validator)
  return validator
}
