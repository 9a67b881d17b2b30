import { createHash } from 'node:crypto'
import { z } from 'zod'
import { type Actor, personOf } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { type Db, db } from '@/lib/db/db'
import { AppError } from '@/lib/runtime/app-error'
import { parseInput } from '@/lib/runtime/parse-input'
import { sourceName } from '@/lib/sources/source-name'
import { fileListing } from './file-listing'
import { readCatalogFile } from './read-catalog-file'

export const importQuery = z.strictObject({
  source: sourceName,
  sha256: z
    .string()
    .regex(/^[0-9a-f]{64}$/i, 'Give 64 hexadecimal digits.')
    .optional()
    .describe("The file's SHA-256. The import is refused if the bytes do not hash to it."),
  approvals: z
    .enum(['true', 'false'])
    .optional()
    .describe("With `true`, the reply's `unapproved` lists the file's tools that are not approved."),
})

/** Read only once the caller is known to be allowed, because it may be large. `park` names unwanted tools. */
export type Upload = () => Promise<{ bytes: Uint8Array; park?: unknown }>

/** The checks and the reading that an import and its preview share. */
export async function openImport(actor: Actor, tenant: string, input: unknown, upload: Upload) {
  authorize(actor, 'tool.author', tenant)
  const query = parseInput(importQuery, input)
  await authorizeSource(db(), actor, tenant, query.source)

  const { bytes, park } = await upload()
  const sha256 = createHash('sha256').update(bytes).digest('hex')
  if (query.sha256 !== undefined && query.sha256.toLowerCase() !== sha256) {
    throw new AppError('invalid', `sha256: The file as received hashes to ${sha256}. Send it again, unaltered.`)
  }
  return { query, sha256, park, listing: fileListing(tenant, query.source, await readCatalogFile(bytes)) }
}

/** Throws unless the actor may import into the source. Returns whether it exists. */
export async function authorizeSource(client: Db, actor: Actor, tenant: string, name: string): Promise<boolean> {
  const source = await client.source.findFirst({ where: { tenant, name } })
  if (!source) return false
  if (source.kind !== 'import') {
    throw new AppError('name_taken', `${name} is an upstream server. Import the file under another source name.`)
  }
  if (source.ownerId !== personOf(actor)?.id) authorize(actor, 'source.sync', tenant)
  return true
}
