import type { Definition } from '@/lib/definition/definition'
import { hashDefinition } from '@/lib/definition/hash-definition'
import type { Entry, Refusal } from '@/lib/definition/read-foreign-tool'
import { mapYielding } from '@/lib/runtime/map-yielding'

export type Hashed = { definition: Definition; hash: string }

const AMBIGUOUS = 'The list holds different tools under this name. Keep one, or rename the others.'

/** One definition or one refusal for each name. A repeat counts once; of two that differ, neither can be trusted. */
export async function distinctEntries(entries: Entry[]): Promise<{ tools: Hashed[]; refused: Map<string, Refusal> }> {
  const tools = new Map<string, Hashed>()
  const refused = new Map<string, Refusal>()
  await mapYielding(entries, (entry) => {
    if ('refused' in entry) return refused.set(entry.refused.name, entry.refused)
    const { definition } = entry
    const [name, hash] = [definition.name, hashDefinition(definition)]
    const earlier = tools.get(name)
    if (earlier && earlier.hash !== hash) return refused.set(name, { name, reason: AMBIGUOUS })
    return tools.set(name, { definition, hash })
  })
  return { tools: [...tools.values()].filter(({ definition }) => !refused.has(definition.name)), refused }
}
