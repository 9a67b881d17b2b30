import { type Definition, isJsonObject, type JsonObject } from './definition'
import type { Fault } from './fault'
import { formatBytes, LIMITS } from './limits'
import { mapSubschemas } from './map-subschemas'

const TOO_DEEP = { message: `Nested past the limit of ${LIMITS.schemaDepth} levels.`, pastLimit: true }
const BROKEN_TEXT = {
  message: 'Holds half of a surrogate pair, which is not text. Remove it, or complete the character.',
}
const HUGE_NUMBER = { message: 'Holds a number too large to be kept. Use a smaller one.' }

/** The faults that bar a definition of any kind: past a limit, not hashable, or with a schema that breaks clients. */
export function checkDefinition(definition: Partial<Definition>): Fault[] {
  const unhashable = Object.entries(definition).flatMap(([field, value]): Fault[] => {
    const fault = checkValue(value, LIMITS.schemaDepth)
    return fault ? [{ field, ...fault }] : []
  })
  if (unhashable.some((fault) => fault.pastLimit)) return unhashable

  const { handlerFunction, description, zodSchemaString, inputSchema, outputSchema } = definition
  return [
    ...unhashable,
    ...checkSize('handlerFunction', handlerFunction, LIMITS.handlerBytes),
    ...checkSize('description', description, LIMITS.descriptionBytes),
    ...checkSize('zodSchemaString', zodSchemaString, LIMITS.schemaBytes),
    ...checkSchema('inputSchema', inputSchema),
    ...checkSchema('outputSchema', outputSchema),
    ...checkSize('', JSON.stringify(definition), LIMITS.definitionBytes),
  ]
}

/** Canonical JSON has no form for a lone surrogate or for infinity. Depth comes first: later checks recurse. */
function checkValue(value: unknown, levels: number): Omit<Fault, 'field'> | null {
  if (typeof value === 'string') return value.isWellFormed() ? null : BROKEN_TEXT
  if (typeof value === 'number') return Number.isFinite(value) ? null : HUGE_NUMBER
  if (typeof value !== 'object' || value === null) return null
  if (levels === 0) return TOO_DEEP
  let found = null
  for (const [key, child] of Object.entries(value)) {
    const fault = checkValue(child, levels - 1) ?? (key.isWellFormed() ? null : BROKEN_TEXT)
    if (fault === TOO_DEEP) return fault
    found ??= fault
  }
  return found
}

function checkSize(field: string, text: string | undefined, limit: number): Fault[] {
  if (text === undefined || Buffer.byteLength(text) <= limit) return []
  return [{ field, message: `Larger than the limit of ${formatBytes(limit)}. Shorten it.`, pastLimit: true }]
}

function checkSchema(field: string, schema: JsonObject | undefined): Fault[] {
  if (!schema) return []
  const text = JSON.stringify(schema)
  const { type, properties = {}, required = [], $schema = '' } = schema
  const rules: [sound: boolean, message: string][] = [
    [field !== 'inputSchema' || type === 'object', 'The root must have `type: "object"`'],
    [
      isJsonObject(properties) && Object.values(properties).every(isJsonObject),
      '`properties` must map each name to a schema object (`{}` allows anything)',
    ],
    [Array.isArray(required) && required.every((name) => typeof name === 'string'), '`required` must list names'],
    [typeof $schema === 'string', '`$schema` must be a string'],
  ]
  const faults = [
    ...checkSize(field, text, LIMITS.schemaBytes),
    ...rules.flatMap(([sound, rule]) =>
      sound ? [] : [{ field, message: `${rule}, or clients reject the whole list.` }],
    ),
  ]
  if (text.includes('"$async"') && isAsync(schema)) {
    faults.push({ field, message: '`$async` would switch validation off. Remove it.' })
  }
  return faults
}

function isAsync(schema: JsonObject): boolean {
  let found = '$async' in schema
  mapSubschemas(schema, (child) => {
    found ||= isJsonObject(child) && isAsync(child)
  })
  return found
}
