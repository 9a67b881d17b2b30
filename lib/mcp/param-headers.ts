import type { Pass } from '@/lib/calls/admit'
import { loadLiveTool } from '@/lib/calls/load-live-tools'
import { refusalOf } from '@/lib/calls/may-call'
import { SERVED_NAME } from '@/lib/calls/refuse-call'
import type { JsonObject } from '@/lib/definition/definition'

const declares = new WeakMap<JsonObject, boolean>()

/** `x-mcp-header` on a property makes a modern client copy that argument to an `Mcp-Param-*` header. */
function declaresHeaders(schema: JsonObject): boolean {
  const found = declares.get(schema) ?? JSON.stringify(schema).includes('"x-mcp-header"')
  declares.set(schema, found)
  return found
}

/** Whether the gate already holds this tool, and it has no such headers to check. */
export function knownWithoutHeaders({ gate }: Pass, name: string): boolean {
  const tool = gate.tools.get(name)
  return tool !== undefined && !declaresHeaders(tool.definition.inputSchema)
}

/** The schema to check the headers by. A tool that the token may not call has none, or a mismatch would give it away. */
export async function headerSchema({ actor, gate }: Pass, name: string): Promise<JsonObject | undefined> {
  const tool = SERVED_NAME.test(name) ? await loadLiveTool(gate, name) : undefined
  if (!tool || refusalOf(actor, tool, gate.state) !== null) return undefined
  return declaresHeaders(tool.definition.inputSchema) ? tool.definition.inputSchema : undefined
}
