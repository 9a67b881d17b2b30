import { type Definition, isJsonObject } from '@/lib/definition/definition'
import { describeFaults } from '@/lib/definition/fault'
import { readCreation } from '@/lib/definition/read-creation'
import { type Entry, readForeignTool, refuse } from '@/lib/definition/read-foreign-tool'

/** One entry of a file. `held` is what the source has under that name, of which some parts outlast an import. */
export function readFileEntry(entry: unknown, position: number, held?: Definition): Entry {
  if (isJsonObject(entry) && (entry.handlerFunction ?? null) !== null) {
    const reading = readCreation(entry)
    if ('faults' in reading) return refuse(entry, position, describeFaults(reading.faults))
    const { definition } = reading
    // A generated schema is never made again, so that a new zod cannot change a hash.
    const sameSource = held?.zodSchemaString !== undefined && held.zodSchemaString === definition.zodSchemaString
    return sameSource ? { definition: { ...definition, inputSchema: held.inputSchema } } : reading
  }

  const reading = readForeignTool(entry, position)
  if ('refused' in reading || !held?.submittedHints || reading.definition.annotationJustifications) return reading
  const { annotationJustifications, submittedHints } = held
  return { definition: { ...reading.definition, annotationJustifications, submittedHints } }
}
