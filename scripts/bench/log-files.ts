import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import type { ReadableStream } from 'node:stream/web'
import type { Rest } from '@/e2e/support/rest'
import { BIN } from '@/e2e/support/running-server'
import { type Storage, scratchStorage } from '@/lib/testing/scratch'
import { elapsedMs, megabytes, ms, perSecond, report } from './measure'
import { TENANTS } from './seed-catalog'

export async function benchVerify(admin: Rest, folder: string): Promise<void> {
  const [log, key] = [path.join(folder, 'export.jsonl'), path.join(folder, 'key.pem')]
  const save = async (address: string, file: string) =>
    pipeline(Readable.fromWeb((await admin.raw('GET', address)).body as ReadableStream), fs.createWriteStream(file))
  await save('/api/v1/audit/public-key', key)
  const exporting = await elapsedMs(() => save(`/api/v1/tenants/${TENANTS[0]}/audit/export`, log))
  const events = Number.parseInt(execFileSync('wc', ['-l', log], { encoding: 'utf8' }), 10)
  const verifying = await elapsedMs(async () => execFileSync(process.execPath, [BIN, 'verify', log, '--key', key]))
  report(
    `\`verify\`, ${events.toLocaleString('en')} events`,
    perSecond((events * 1000) / verifying),
    `their export: ${perSecond((events * 1000) / exporting)}`,
  )
  fs.rmSync(log)
}

/** A backup of the stopped install, and its restore into an empty database of the same kind. */
export async function benchBackup(storage: Storage, postgres: string): Promise<void> {
  const file = path.join(storage.dataDir, 'backup.gz')
  const run = (command: string, { dataDir, databaseUrl = '' }: Storage) =>
    elapsedMs(async () =>
      execFileSync(process.execPath, [BIN, command, file, '--data', dataDir], {
        env: { ...process.env, DATABASE_URL: databaseUrl },
      }),
    )
  const backingUp = await run('backup', storage)
  const empty = await scratchStorage({ postgres })
  const restoring = await run('restore', empty).finally(empty.remove)
  report(
    'Backup; restore',
    `${ms(backingUp)}; ${ms(restoring)}`,
    `a file of ${megabytes(fs.statSync(file).size / 2 ** 20)}`,
  )
}
