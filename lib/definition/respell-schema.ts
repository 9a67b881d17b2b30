import { isJsonObject, type JsonObject } from './definition'
import { mapSubschemas } from './map-subschemas'

const BOUNDS = { exclusiveMinimum: 'minimum', exclusiveMaximum: 'maximum' }

/**
 * A copy for validating by, with the same meaning. Servers that are generated from OpenAPI or written by hand mix in the
 * spellings of older drafts, and Ajv would compile none of those. `prefixItems` says whether tuples are spelled so.
 */
export function respellSchema(schema: JsonObject, prefixItems: boolean): JsonObject {
  const { id: _, ...copy } = mapSubschemas(schema, (child) =>
    isJsonObject(child) ? respellSchema(child, prefixItems) : child,
  )
  if (copy.nullable !== true || copy.type === undefined) delete copy.nullable
  for (const [exclusive, inclusive] of Object.entries(BOUNDS)) {
    if (typeof copy[exclusive] === 'boolean') copy[exclusive] = copy[exclusive] ? copy[inclusive] : undefined
  }
  if (prefixItems && Array.isArray(copy.items)) {
    Object.assign(copy, { prefixItems: copy.items, items: copy.additionalItems })
  }
  const marked = Object.entries(isJsonObject(schema.properties) ? schema.properties : {})
    .filter(([, property]) => isJsonObject(property) && property.required === true)
    .map(([name]) => name)
  if (typeof copy.required === 'boolean') delete copy.required
  if (marked.length > 0) copy.required = marked.concat((copy.required ?? []) as string[])
  return copy
}
