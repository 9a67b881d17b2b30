import fs from 'node:fs'
import { PGlite } from '@electric-sql/pglite'
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm'

type Internals = { Module: { NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } } } }

/** PGlite with durable commits. As shipped it never calls fsync, whatever its settings say. */
export async function openPglite(folder: string): Promise<PGlite> {
  if (!fs.existsSync(folder)) await initialise(folder)
  const database = await PGlite.create(folder, {
    extensions: { pg_trgm },
    startParams: [
      ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
      '-c',
      'wal_sync_method=fsync',
      '-c',
      'timezone=UTC',
      '-c',
      'shared_buffers=48MB',
    ],
  })
  // The hook is undocumented; a test proves that it still fires.
  ;(database as unknown as Internals).Module.NODEFS.stream_ops.fsync = ({ nfd }) => {
    if (nfd !== undefined) fs.fdatasyncSync(nfd)
    return 0
  }
  return database
}

/** Made beside its place and then moved, so that a first start that is killed leaves no half-made database. */
async function initialise(folder: string): Promise<void> {
  const draft = `${folder}.new`
  fs.rmSync(draft, { recursive: true, force: true })
  await (await PGlite.create(draft)).close()
  for (const entry of fs.readdirSync(draft, { recursive: true, withFileTypes: true })) {
    if (entry.isFile()) fs.appendFileSync(`${entry.parentPath}/${entry.name}`, '', { flush: true })
  }
  fs.renameSync(draft, folder)
}
