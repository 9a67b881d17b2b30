import { z } from 'zod'
import { isJsonObject, type JsonObject } from './definition'

// Passed through untouched, because a schema is served exactly as it was received.
const jsonObject = z
  .unknown()
  .refine(isJsonObject, 'Give a JSON object.')
  .meta({ type: 'object' }) as z.ZodType<JsonObject>

const justification = z.string().trim().min(10, 'Write a sentence of at least 10 characters that says why.')
const name = z.string().min(1).max(253)
const listOf = (item: z.ZodString) => z.array(item).max(200).optional()

/** An entry is compared with a URL's `host` as it stands, so one in any other spelling would allow nothing. */
const host = name.refine(
  (entry) => !/\*|:80$/.test(entry) && URL.parse(`https://${entry}`)?.host === entry,
  'Give one host as a URL spells it, such as api.example.com or api.example.com:8443: in lower case, and with no scheme, path, wildcard or default port.',
)

export const creationArguments = z.strictObject({
  name: z
    .string()
    .regex(/^[A-Za-z][A-Za-z0-9_-]{0,63}$/, 'Start with a letter, and use at most 64 letters, digits, `_` or `-`.')
    .refine((name) => !name.startsWith('catalog_'), 'Names that start with `catalog_` are reserved.')
    .describe('Unique in the tenant, such as flag_overdue_invoice.'),
  title: z.string().max(200).optional().describe('A short name for people.'),
  description: z
    .string()
    .optional()
    .describe('What it does, what it changes and what it returns. Models choose tools by this.'),
  zodSchemaString: z
    .string()
    .optional()
    .describe(
      "The arguments, as zod source: z.object({ id: z.string().describe('…') }). Required unless inputSchema is given. " +
        'It becomes JSON Schema, so it cannot hold refine, transform, trim, coerce, z.date() or regex flags: do those in the handler.',
    ),
  inputSchema: jsonObject.optional().describe('The arguments as JSON Schema, in place of zodSchemaString.'),
  outputSchema: jsonObject.optional().describe('JSON Schema of the object that the handler returns.'),
  handlerFunction: z.string().describe('One JavaScript function expression: async (args, ctx) => result.'),
  annotations: z
    .strictObject({
      readOnlyHint: z.boolean().describe('True if it changes nothing.'),
      destructiveHint: z.boolean().describe('True if it can overwrite or delete anything.'),
      openWorldHint: z.boolean().describe('True if it makes any request.'),
      idempotentHint: z.boolean().optional().describe('True if calling it again has no further effect.'),
      title: z.string().max(200).optional().describe('A short name for people.'),
    })
    .describe('What it may do. The server holds the handler to these.'),
  annotationJustifications: z
    .strictObject({
      readOnlyHint: justification.describe('Why readOnlyHint has this value.'),
      destructiveHint: justification.describe('Why destructiveHint has this value.'),
      openWorldHint: justification.describe('Why openWorldHint has this value.'),
      idempotentHint: justification.optional().describe('Not needed, and not kept.'),
    })
    .describe('For each hint, a sentence that a reviewer reads beside the source.'),
  collections: listOf(name).describe(
    'The only collections that it may use. By default, the constant names in the handler.',
  ),
  hosts: listOf(host).describe(
    'The only hosts that it may reach, each with its port unless that is the default. By default, the constant ones in the handler.',
  ),
  credentials: listOf(name).describe("Names of the tenant's host credentials that it may use. None by default."),
  handlerSha256: z.string().optional().describe('SHA-256 of the handler, in hex. The call is refused if they differ.'),
})
