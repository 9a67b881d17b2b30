import path from 'node:path'
import { parseArgs } from 'node:util'
import type { Place } from '@/lib/backup/backup-format'
import { AppError } from '@/lib/runtime/app-error'
import { DEFAULT_DATA_DIR, PACKAGE_ROOT, USAGE } from './command'

export function backupArguments(command: 'backup' | 'restore', args: string[]): { place: Place; file: string } {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { data: { type: 'string', default: DEFAULT_DATA_DIR } },
  })
  const [file] = positionals
  if (!file || positionals.length > 1) throw new AppError('invalid', `Name one file.\n\nUsage:\n\n${USAGE[command]}`)
  return { place: { root: PACKAGE_ROOT, dataDir: path.resolve(values.data) }, file }
}
