import { type Definition, isJsonObject, type JsonObject } from './definition'
import { effectiveHints, saysReadOnlyAndDestructive } from './hints'
import { mapSubschemas } from './map-subschemas'

/** The form that is hashed and compared: two definitions that differ only in noise have the same one, key order aside. */
export function withoutNoise(definition: Definition): Definition {
  const { inputSchema, outputSchema, annotations, collections, hosts, credentials } = definition
  return {
    ...definition,
    inputSchema: sortRequired(inputSchema),
    outputSchema: outputSchema && sortRequired(outputSchema),
    annotations: {
      ...annotations,
      ...effectiveHints(annotations),
      // Clients would read this tool as read-only, so starting to say so is a change.
      ...(saysReadOnlyAndDestructive(annotations) && { readOnlyHint: true }),
    },
    collections: collections?.toSorted(),
    hosts: hosts?.toSorted(),
    credentials: credentials?.length ? credentials.toSorted() : undefined,
  }
}

function sortRequired(schema: JsonObject): JsonObject {
  const sorted = mapSubschemas(schema, (child) => (isJsonObject(child) ? sortRequired(child) : child))
  return Array.isArray(sorted.required) ? { ...sorted, required: sorted.required.toSorted() } : sorted
}
