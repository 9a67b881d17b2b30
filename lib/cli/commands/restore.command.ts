import { restore } from '@/lib/backup/restore'
import { backupArguments } from '../backup-arguments'
import { explainFileErrors } from '../explain-file-errors'

export async function run(args: string[]): Promise<number> {
  const { place, file } = backupArguments('restore', args)
  const { rows, tables, createdAt } = await explainFileErrors(file, () => restore(place, file))
  console.log(`Restored ${rows} rows of ${tables} tables, as they were at ${createdAt}.`)
  console.log('Whatever was revoked since then is in force again: revoke it once more.')
  return 0
}
