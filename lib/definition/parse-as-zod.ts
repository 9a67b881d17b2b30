import type { ValidateFunction } from 'ajv'
import { compileSchema } from './compile-schema'
import { isJsonObject, type JsonObject } from './definition'

const validators = new WeakMap<JsonObject, ValidateFunction>()

/**
 * A valid value as zod's `parse` would give it, by the JSON Schema that was made from the zod source. `z.object` drops
 * the fields that it does not name, and handlers rely on that when they store their arguments whole.
 */
export function parseAsZod(schema: unknown, value: unknown): unknown {
  if (!isJsonObject(schema) || typeof value !== 'object' || value === null) return value
  const { anyOf, oneOf, allOf, prefixItems, items, properties, additionalProperties } = schema
  const branches = anyOf ?? oneOf
  if (Array.isArray(branches))
    return parseAsZod(
      branches.find((branch) => admits(branch, value)),
      value,
    )
  if (Array.isArray(allOf)) return allOf.map((part) => parseAsZod(part, value)).reduce(merge)
  if (Array.isArray(value))
    return value.map((item, index) => parseAsZod((Array.isArray(prefixItems) && prefixItems[index]) || items, item))

  const named = isJsonObject(properties) ? properties : {}
  const strips = properties !== undefined && additionalProperties === undefined
  const defaults = Object.entries(named).flatMap(([key, field]) =>
    isJsonObject(field) && 'default' in field ? [[key, field.default]] : [],
  )
  const given = Object.entries(value).flatMap(([key, field]) => {
    if (Object.hasOwn(named, key)) return [[key, parseAsZod(named[key], field)]]
    return strips ? [] : [[key, parseAsZod(additionalProperties, field)]]
  })
  return Object.fromEntries([...defaults, ...given])
}

function admits(schema: JsonObject, value: unknown): boolean {
  const validate = validators.get(schema) ?? compileSchema(schema)
  validators.set(schema, validate)
  return validate(value)
}

function merge(a: unknown, b: unknown): unknown {
  if (Array.isArray(a) && Array.isArray(b)) return a.map((item, index) => merge(item, b[index]))
  if (!isJsonObject(a) || !isJsonObject(b)) return b
  const merged = Object.entries(b).map(([key, field]) => [key, Object.hasOwn(a, key) ? merge(a[key], field) : field])
  return { ...a, ...Object.fromEntries(merged) }
}
