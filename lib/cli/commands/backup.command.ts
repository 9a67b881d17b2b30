import { backUp } from '@/lib/backup/back-up'
import { backupArguments } from '../backup-arguments'
import { explainFileErrors } from '../explain-file-errors'

export async function run(args: string[]): Promise<number> {
  const { place, file } = backupArguments('backup', args)
  const { rows, tables } = await explainFileErrors(file, () => backUp(place, file))
  console.log(`Wrote ${rows} rows of ${tables} tables to ${file}. It holds the secret: guard it like a key.`)
  return 0
}
