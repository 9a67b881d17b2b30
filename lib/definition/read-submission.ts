import { z } from 'zod'
import { checkDefinition } from './check-definition'
import type { Definition } from './definition'
import { describeFaults, faultsOf } from './fault'
import { type Entry, refuse } from './read-foreign-tool'
import { withoutNulls } from './without-nulls'

const [hint, text] = [z.boolean().nullish(), z.string().nullish()]

const submitted = z.object({
  annotations: z.object({ readOnlyHint: hint, destructiveHint: hint, openWorldHint: hint }).nullish(),
  justifications: z
    .object({ read_only_justification: text, destructive_justification: text, open_world_justification: text })
    .refine((given) => Object.values(given).some(Boolean), 'Give at least one justification.'),
})

/** A tool with the justifications from its entry in an OpenAI app submission. Its own hints stay as they are. */
export function readSubmission(tool: Definition, entry: unknown): Entry {
  const parsed = submitted.safeParse(entry)
  if (!parsed.success) return refuse(tool, 0, describeFaults(faultsOf(parsed.error)))
  const { annotations, justifications } = parsed.data
  const definition: Definition = {
    ...tool,
    submittedHints: withoutNulls(annotations ?? {}),
    annotationJustifications: withoutNulls({
      readOnlyHint: justifications.read_only_justification,
      destructiveHint: justifications.destructive_justification,
      openWorldHint: justifications.open_world_justification,
    }),
  }
  const faults = checkDefinition(definition)
  return faults.length > 0 ? refuse(tool, 0, describeFaults(faults)) : { definition }
}
