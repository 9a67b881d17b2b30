import type { Definition } from './definition'
import { effectiveHints, saysReadOnlyAndDestructive } from './hints'

export type ServedDefinition = Pick<
  Definition,
  'name' | 'title' | 'description' | 'inputSchema' | 'outputSchema' | 'annotations' | 'icons' | '_meta'
>

/** The tool as `tools/list` gives it. */
export function servedDefinition(definition: Definition, name: string): ServedDefinition {
  const { title, description, inputSchema, outputSchema, icons, _meta } = definition
  // A client that trusts `readOnlyHint` would skip its own confirmation, so it gets the hints that we go by.
  const annotations = saysReadOnlyAndDestructive(definition.annotations)
    ? { ...definition.annotations, ...effectiveHints(definition.annotations) }
    : definition.annotations
  return { name, title, description, inputSchema, outputSchema, annotations, icons, _meta }
}
