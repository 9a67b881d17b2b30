import { createHash } from 'node:crypto'
import type { Pass } from '@/lib/calls/admit'
import { listTools } from '@/lib/calls/list-tools'
import type { ServedDefinition } from '@/lib/definition/served-definition'
import { catalogToolsFor } from './catalog-tools/catalog-tools'
import type { Era } from './server-identity'

/** All that one token sees. Each form is made when first asked for, and kept for as long as the gate keeps its list. */
export class ToolList {
  readonly #bytes: Partial<Record<Era, Buffer>> = {}
  #digest: string | undefined

  constructor(private readonly all: ServedDefinition[]) {}

  tools(era: Era): ServedDefinition[] {
    if (era === 'modern') return this.all
    // A legacy client rejects the whole list over one output schema that is not an object's.
    return this.all.map((tool) => (tool.outputSchema?.type === 'object' ? tool : { ...tool, outputSchema: undefined }))
  }

  /** The tools as a JSON array. */
  bytes(era: Era): Buffer {
    this.#bytes[era] ??= Buffer.from(JSON.stringify(this.tools(era)))
    return this.#bytes[era]
  }

  get digest(): string {
    this.#digest ??= createHash('sha256').update(this.bytes('modern')).digest('base64')
    return this.#digest
  }
}

const kept = new WeakMap<object, Map<string, ToolList>>()

export async function loadToolList(pass: Pass): Promise<ToolList> {
  const approved = await listTools(pass)
  const own = catalogToolsFor(pass.actor).map(({ definition }) => definition)
  const key = own.map(({ name }) => name).join()
  const lists = kept.get(approved) ?? new Map<string, ToolList>()
  const list = lists.get(key) ?? new ToolList([...own, ...approved.tools])
  kept.set(approved, lists.set(key, list))
  return list
}
