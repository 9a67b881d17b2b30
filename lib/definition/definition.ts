export type JsonObject = { [key: string]: unknown }

export const CLAIMS = ['readOnlyHint', 'destructiveHint', 'openWorldHint'] as const
export type ClaimName = (typeof CLAIMS)[number]

/** As declared: an absent hint stays absent. Keys that the specification does not name are kept. */
export type Annotations = Partial<Record<ClaimName | 'idempotentHint', boolean>> & JsonObject

/** Everything that a revision's hash covers, and nothing else. Absent fields are left out, never null. */
export type Definition = {
  name: string
  title?: string
  description?: string
  inputSchema: JsonObject
  outputSchema?: JsonObject
  annotations?: Annotations
  icons?: unknown[]
  _meta?: JsonObject
  annotationJustifications?: Partial<Record<ClaimName, string>>
  /** The hints that an OpenAI submission's justifications argue for. */
  submittedHints?: Partial<Record<ClaimName, boolean>>
  zodSchemaString?: string
  handlerFunction?: string
  collections?: string[]
  hosts?: string[]
  credentials?: string[]
  /** The URL, or the name in the servers file, of the upstream that runs it. */
  upstream?: string
}

/** The collections and hosts that a handler may name, matched exactly. */
export type Allowed = { collections: string[]; hosts: string[] }

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
