import { randomUUID } from 'node:crypto'
import fs from 'node:fs/promises'
import path from 'node:path'

/** Writes a file that only its owner can read. Whatever happens meanwhile, it is whole or as it was before. */
export async function writeAtomically(file: string, content: string | AsyncIterable<Uint8Array>): Promise<void> {
  const draft = `${file}.${randomUUID()}.partial`
  try {
    await fs.writeFile(draft, content, { mode: 0o600, flag: 'wx', flush: true })
    await fs.rename(draft, file)
  } catch (error) {
    // The draft's name would mean nothing to whoever reads of the failure.
    throw Object.assign(error as Error, { path: file })
  } finally {
    await fs.rm(draft, { force: true })
  }
  // Windows cannot flush a folder.
  if (process.platform === 'win32') return
  const folder = await fs.open(path.dirname(file))
  await folder.sync().finally(() => folder.close())
}
