import { z } from 'zod'
import { checkDefinition } from './check-definition'
import { CLAIMS, type Definition, isJsonObject, type JsonObject } from './definition'
import { describeFaults, faultsOf } from './fault'
import { onlyClaims } from './only-claims'
import { withoutNulls } from './without-nulls'

export type Refusal = { name: string; reason: string }

/** One entry of a list of tools. */
export type Entry = { definition: Definition } | { refused: Refusal }

const MAX_NAME_LENGTH = 256

const text = z.string().optional()
const hint = z.boolean().optional()
const object = z.custom<JsonObject>(isJsonObject, 'Give a JSON object.')
const icon = z.object({
  src: z.string(),
  mimeType: text,
  sizes: z.array(z.string()).optional(),
  theme: z.enum(['light', 'dark']).optional(),
})

// The official clients reject a whole list when one tool departs from these types.
const served = z.object({
  name: z
    .string()
    .max(MAX_NAME_LENGTH, `Longer than the limit of ${MAX_NAME_LENGTH} characters.`)
    .regex(/\S/, 'Give the tool a name.')
    .regex(/^\P{Cc}*$/u, 'Remove the control character.'),
  title: text,
  description: text,
  inputSchema: z.custom<JsonObject>(isJsonObject, 'Give a JSON Schema object. For no arguments: `{"type":"object"}`.'),
  outputSchema: object.optional(),
  annotations: z
    .object({ title: text, readOnlyHint: hint, destructiveHint: hint, openWorldHint: hint, idempotentHint: hint })
    .optional(),
  icons: z.array(icon).optional(),
  _meta: object.optional(),
})

const imported = served.extend({
  annotationJustifications: z.object(Object.fromEntries(CLAIMS.map((claim) => [claim, text]))).optional(),
})

/**
 * Somebody else's tool as a definition, or the reason why it cannot be one. Only hashed fields are kept, as received.
 * `position` counts from 0, and stands in for a missing name. `upstream` is the URL or name of the server that runs it.
 */
export function readForeignTool(entry: unknown, position: number, upstream?: string): Entry {
  if (!isJsonObject(entry)) return refuse(entry, position, 'A tool must be a JSON object.')
  const schema = upstream === undefined ? imported : served
  const fields = withoutNulls(Object.fromEntries(Object.keys(schema.shape).map((key) => [key, entry[key]])))
  for (const key of ['annotations', 'annotationJustifications']) {
    if (isJsonObject(fields[key])) fields[key] = withoutNulls(fields[key])
  }
  if (isJsonObject(fields.annotationJustifications))
    fields.annotationJustifications = onlyClaims(fields.annotationJustifications)
  const parsed = schema.safeParse(fields)
  const definition = { ...fields, ...(upstream !== undefined && { upstream }) } as Definition
  const faults = parsed.success ? checkDefinition(definition) : faultsOf(parsed.error)
  return faults.length > 0 ? refuse(entry, position, describeFaults(faults.slice(0, 10))) : { definition }
}

/** A refusal that is safe to store, whatever the entry holds. */
export function refuse(entry: unknown, position: number, reason: string): Entry {
  const name = isJsonObject(entry) && typeof entry.name === 'string' && entry.name.trim() ? entry.name : null
  const storable = (value: string, length: number) => value.slice(0, length).toWellFormed().replaceAll('\0', '\uFFFD')
  return {
    refused: { name: storable(name ?? `#${position + 1}`, MAX_NAME_LENGTH + 1), reason: storable(reason, 2000) },
  }
}
