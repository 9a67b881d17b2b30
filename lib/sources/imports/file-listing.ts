import { sql } from '@/lib/db/db'
import { type Definition, isJsonObject } from '@/lib/definition/definition'
import { type Entry, refuse } from '@/lib/definition/read-foreign-tool'
import { readSubmission } from '@/lib/definition/read-submission'
import { mapYielding } from '@/lib/runtime/map-yielding'
import type { Listing } from '@/lib/sources/changes/changes'
import type { CatalogFile } from './read-catalog-file'
import { readFileEntry } from './read-file-entry'

/** What a file says of a source's tools, together with what the source keeps from earlier files. */
export function fileListing(tenant: string, source: string, file: CatalogFile): Listing {
  if ('submission' in file) {
    const entries = async () => {
      const held = await loadHeld(tenant, source, `t.status <> 'retired'`)
      return mapYielding(Object.entries(file.submission), ([name, entry], index) =>
        justify(held.get(name), name, entry, index),
      )
    }
    return { tenant, source, entries, complete: false }
  }

  const entries = async () => {
    const held = await loadHeld(tenant, source, `(t.kind = 'stored' OR strpos(r.definition, '"submittedHints":') > 0)`)
    return mapYielding(file.tools, (entry, index) =>
      readFileEntry(entry, index, isJsonObject(entry) ? held.get(entry.name) : undefined),
    )
  }
  return { tenant, source, entries, complete: file.complete }
}

function justify(tool: Definition | undefined, name: string, entry: unknown, index: number): Entry {
  if (tool && tool.handlerFunction === undefined) return readSubmission(tool, entry)
  const reason = tool
    ? 'A stored tool has justifications of its own. Patch it to change them.'
    : "This source has no tool of that name. Import the server's catalog into it first."
  return refuse({ name }, index, reason)
}

/** The newest definitions by name. Where two tools share one, the later in use wins. `condition` comes from code. */
async function loadHeld(tenant: string, source: string, condition: string): Promise<Map<unknown, Definition>> {
  const rows = await sql<{ name: string; definition: string }>(
    `SELECT t.name, r.definition FROM "Tool" t JOIN "Revision" r ON r."toolId" = t.id AND r.hash = t.hash
     WHERE t.tenant = $1 AND t.source = $2 AND ${condition} ORDER BY t.status <> 'retired', t."updatedAt"`,
    [tenant, source],
  )
  return new Map(await mapYielding(rows, ({ name, definition }) => [name, JSON.parse(definition)]))
}
