import fs from 'node:fs'
import { LIMITS } from '@/lib/definition/limits'
import { checkFileSize } from '@/lib/sources/imports/read-catalog-file'
import { explainFileErrors } from './explain-file-errors'

/** Reads no further than the limit, so that an endless pipe is refused too. */
export async function readCatalogBytes(file: string): Promise<Buffer> {
  const chunks = await explainFileErrors(file, () => fs.createReadStream(file, { end: LIMITS.importBytes }).toArray())
  const bytes = Buffer.concat(chunks)
  checkFileSize(bytes.length)
  return bytes
}
