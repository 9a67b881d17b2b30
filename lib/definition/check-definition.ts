import { type Definition, isJsonObject, type JsonObject } from './definition'
import type { Fault } from './fault'
import { formatBytes, LIMITS } from './limits'
import { mapSubschemas } from './map-subschemas'

/** The faults that bar a definition of any kind: past a limit, or with a schema that would break clients or validation. */
export function checkDefinition(definition: Partial<Definition>): Fault[] {
  const tooDeep = Object.entries(definition).filter(([, value]) => deeperThan(LIMITS.schemaDepth, value))
  if (tooDeep.length > 0) {
    return tooDeep.map(([field]) => ({
      field,
      message: `Nested past the limit of ${LIMITS.schemaDepth} levels.`,
      pastLimit: true,
    }))
  }
  const { handlerFunction, description, zodSchemaString, inputSchema, outputSchema } = definition
  return [
    ...checkSize('handlerFunction', handlerFunction, LIMITS.handlerBytes),
    ...checkSize('description', description, LIMITS.descriptionBytes),
    ...checkSize('zodSchemaString', zodSchemaString, LIMITS.schemaBytes),
    ...checkSchema('inputSchema', inputSchema),
    ...checkSchema('outputSchema', outputSchema),
    ...checkSize('', JSON.stringify(definition), LIMITS.definitionBytes),
  ]
}

function checkSize(field: string, text: string | undefined, limit: number): Fault[] {
  if (text === undefined || Buffer.byteLength(text) <= limit) return []
  return [{ field, message: `Larger than the limit of ${formatBytes(limit)}. Shorten it.`, pastLimit: true }]
}

function checkSchema(field: string, schema: JsonObject | undefined): Fault[] {
  if (!schema) return []
  const faults = checkSize(field, JSON.stringify(schema), LIMITS.schemaBytes)
  if (field === 'inputSchema' && schema.type !== 'object') {
    faults.push({ field, message: 'The root must have `type: "object"`, or clients reject the whole list.' })
  }
  const visit = (child: unknown): void => {
    if (!isJsonObject(child)) return
    if ('$async' in child) faults.push({ field, message: '`$async` would switch validation off. Remove it.' })
    mapSubschemas(child, visit)
  }
  visit(schema)
  return faults
}

function deeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false
  return levels === 0 || Object.values(value).some((child) => deeperThan(levels - 1, child))
}
