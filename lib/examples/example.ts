import type { JsonObject } from '@/lib/definition/definition'
import type { Decision } from '@/lib/review/apply-decisions'

type Claim = [value: boolean, justification: string]

export type ExampleTool = {
  name: string
  description: string
  schema: string
  handler: string
  readOnly: Claim
  destructive: Claim
  openWorld: Claim
  /** Arguments with which it works on the tenant's documents. */
  sample: JsonObject
  /** What happens to it after it is made. With none, it waits for a reviewer. */
  history?: Step[]
}

export type Step =
  { decision: Decision; note: string } | { patch: Partial<Omit<ExampleTool, 'history'>> } | { retire: true }

export type ExampleTenant = {
  slug: string
  name: string
  documents: Record<string, (JsonObject & { id: string })[]>
  tools: ExampleTool[]
  /** A `tools/list` result from another team's server, and the decisions on it by tool name. */
  imported?: { source: string; tools: JsonObject[]; history: Record<string, Step[]> }
}

export const approved = (note: string): Step => ({ decision: 'approve', note })

export function creationArgumentsOf(tool: Omit<ExampleTool, 'history'>): JsonObject {
  const claims = { readOnlyHint: tool.readOnly, destructiveHint: tool.destructive, openWorldHint: tool.openWorld }
  const part = (index: 0 | 1) => Object.fromEntries(Object.entries(claims).map(([hint, claim]) => [hint, claim[index]]))
  return {
    name: tool.name,
    description: tool.description,
    zodSchemaString: tool.schema,
    handlerFunction: tool.handler,
    annotations: part(0),
    annotationJustifications: part(1),
  }
}
