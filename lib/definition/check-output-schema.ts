import { Ajv } from 'ajv'
import { AJV_OPTIONS } from './compile-schema'
import type { JsonObject } from './definition'
import type { Fault } from './fault'

/** Clients compile each output schema as they list tools, so one that does not compile costs them the whole list. */
export function checkOutputSchema(schema: JsonObject | undefined): Fault[] {
  try {
    // Compiled as they do it, with the language's own regular expressions, and never run.
    if (schema) new Ajv(AJV_OPTIONS).compile(schema)
    return []
  } catch (error) {
    return [{ field: 'outputSchema', message: `Clients cannot compile this schema: ${(error as Error).message}` }]
  }
}
