import path from 'node:path'
import { type Migration, readMigrations } from '@/lib/db/read-migrations'
import { AppError } from '@/lib/runtime/app-error'
import type { Header } from './backup-format'

export const allMigrations = (root: string): Migration[] => readMigrations(path.join(root, 'prisma/migrations'))

/** The migrations that a backup or database has had. One from a later version is refused. */
export function knownMigrations(root: string, applied: Header['migrations'], what: 'backup' | 'database'): Migration[] {
  const known = allMigrations(root)
  return applied.map(({ name, checksum }) => {
    const migration = known.find((each) => each.name === name && each.checksum === checksum)
    if (migration) return migration
    throw new AppError(
      'conflict',
      `The ${what} has the migration ${name}, which this version does not know. Upgrade Countersign.`,
    )
  })
}
