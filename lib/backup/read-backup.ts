import fs from 'node:fs'
import { pipeline } from 'node:stream'
import { createGunzip } from 'node:zlib'
import { readLines } from '@/lib/audit/read-lines'
import { AppError } from '@/lib/runtime/app-error'
import { END, FORMAT_VERSION, type Header, headerSchema, openingLine, tableLine } from './backup-format'

const BATCH_CHARACTERS = 2_000_000

/** Rows are JSON text. Every table comes at least once, if need be without rows. */
export type Batch = { table: string; rows: string[] }

/** The batches end without an error only if the whole file was read and its checksum held. */
export async function readBackup(file: string): Promise<{ header: Header; batches: AsyncGenerator<Batch> }> {
  const damaged = () => new AppError('invalid', `${file} is cut off, damaged or not a backup. Nothing was restored.`)
  async function* read() {
    try {
      for await (const batch of readLines(pipeline(fs.createReadStream(file), createGunzip(), () => {}))) yield* batch
    } catch (error) {
      throw (error as NodeJS.ErrnoException).code?.startsWith('Z_') ? damaged() : error
    }
  }
  const parse = <T>(schema: { parse(value: unknown): T }, value: () => unknown): T => {
    try {
      return schema.parse(value())
    } catch {
      throw damaged()
    }
  }

  const lines = read()
  const { value: first } = await lines.next()
  const [, version, header] = parse(openingLine, () => JSON.parse(first ?? ''))
  if (version > FORMAT_VERSION)
    throw new AppError('conflict', `${file} is in format ${version}, from a later version. Upgrade Countersign.`)

  async function* batches(): AsyncGenerator<Batch> {
    let [batch, size, ended]: [Batch | null, number, boolean] = [null, 0, false]
    for await (const line of lines) {
      if (ended) throw damaged()
      if (line.startsWith('[')) {
        if (batch) yield batch
        ended = line === END
        batch = ended ? null : { table: parse(tableLine, () => JSON.parse(line))[1], rows: [] }
        size = 0
        continue
      }
      if (!batch) throw damaged()
      batch.rows.push(line)
      size += line.length
      if (size < BATCH_CHARACTERS) continue
      yield batch
      batch = { table: batch.table, rows: [] }
      size = 0
    }
    if (!ended) throw damaged()
  }
  return { header: parse(headerSchema, () => header), batches: batches() }
}
