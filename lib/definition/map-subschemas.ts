import { isJsonObject, type JsonObject } from './definition'

const HOLD_SCHEMAS = new Set([
  ...['items', 'prefixItems', 'additionalItems', 'unevaluatedItems', 'contains', 'contentSchema'],
  ...['additionalProperties', 'unevaluatedProperties', 'propertyNames'],
  ...['allOf', 'anyOf', 'oneOf', 'not', 'if', 'then', 'else'],
])
const NAME_SCHEMAS = new Set([
  'properties',
  'patternProperties',
  'dependentSchemas',
  'dependencies',
  '$defs',
  'definitions',
])

/** A copy of a JSON Schema with each direct subschema mapped. Data, such as `default` and `const`, is left alone. */
export function mapSubschemas(schema: JsonObject, map: (child: unknown) => unknown): JsonObject {
  return mapValues(schema, (value, keyword) => {
    if (HOLD_SCHEMAS.has(keyword)) return Array.isArray(value) ? value.map((child) => map(child)) : map(value)
    return NAME_SCHEMAS.has(keyword) && isJsonObject(value) ? mapValues(value, (child) => map(child)) : value
  })
}

function mapValues(object: JsonObject, change: (value: unknown, key: string) => unknown): JsonObject {
  // The spread makes even `__proto__` an own property, so assigning to it sets no prototype.
  const copy = { ...object }
  for (const key of Object.keys(copy)) copy[key] = change(copy[key], key)
  return copy
}
