import { z } from 'zod'
import type { TokenActor } from '@/lib/access/actor'
import type { Permission } from '@/lib/access/permissions'
import type { JsonObject } from '@/lib/definition/definition'
import type { ServedDefinition } from '@/lib/definition/served-definition'

/** One of the catalog's own tools. It translates to an operation, which checks access and input. */
export type CatalogTool = {
  definition: ServedDefinition
  /** A token sees it with any one of these. */
  shownWith: Permission[]
  /** Whether the reply holds text that other people or agents wrote. */
  quotesOthers?: true
  run(actor: TokenActor, args: JsonObject, signal: AbortSignal): Promise<object>
}

export const HINTS = {
  reads: { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false },
  adds: { readOnlyHint: false, destructiveHint: false, idempotentHint: false, openWorldHint: false },
  replaces: { readOnlyHint: false, destructiveHint: true, idempotentHint: true, openWorldHint: false },
}

export function jsonSchemaOf(schema: z.ZodObject): JsonObject {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io: 'input' })
  return rest
}
