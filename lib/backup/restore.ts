import fs from 'node:fs'
import path from 'node:path'
import { escapeIdentifier, type PoolClient } from 'pg'
import { parseCheckpoint } from '@/lib/audit/checkpoints/checkpoint'
import { hold } from '@/lib/audit/checkpoints/held-checkpoints'
import { writeAtomically } from '@/lib/audit/write-atomically'
import { applyMigrations } from '@/lib/db/migrate'
import { AppError } from '@/lib/runtime/app-error'
import type { Header, Place, Totals } from './backup-format'
import { findTables } from './find-tables'
import { inTransaction } from './in-transaction'
import { allMigrations, knownMigrations } from './known-migrations'
import { readBackup } from './read-backup'

/** Loads a backup into an empty database, embedded or not, and brings it up to this version. All or nothing. */
export async function restore({ root, dataDir }: Place, file: string): Promise<Totals & { createdAt: string }> {
  // Read through once first, so that a damaged file is refused by name and before anything is made.
  for await (const _ of (await readBackup(file)).batches);
  const { header, batches } = await readBackup(file)
  const own = knownMigrations(root, header.migrations, 'backup')

  fs.mkdirSync(dataDir, { recursive: true, mode: 0o700 })
  return inTransaction({ root, dataDir, databaseUrl: process.env.DATABASE_URL || undefined }, '', async (client) => {
    if ((await findTables(client)).length > 0) {
      throw new AppError(
        'conflict',
        'The database is not empty, and restoring never overwrites. Use a new --data folder, or a new database in DATABASE_URL.',
      )
    }
    const secretFile = path.join(dataDir, 'secret')
    checkSecret(header, secretFile)
    await applyMigrations(client, own)
    const tables = new Set<string>()
    let count = 0
    for await (const { table, rows } of batches) {
      await insertRows(client, table, rows)
      tables.add(table)
      count += rows.length
    }
    await advanceSequences(client)
    await applyMigrations(client, allMigrations(root))
    await client.query('ANALYZE')

    // Before the commit: should that fail, these two files do not stand in the way of another try.
    if (!process.env.COUNTERSIGN_SECRET) await writeAtomically(secretFile, header.secret)
    await hold(
      dataDir,
      header.checkpoints.flatMap((line) => parseCheckpoint(line) ?? []),
    )
    return { tables: tables.size, rows: count, createdAt: header.createdAt }
  })
}

async function insertRows(client: PoolClient, table: string, rows: string[]): Promise<void> {
  const name = escapeIdentifier(table)
  const insert = `INSERT INTO ${name} SELECT * FROM json_populate_recordset(NULL::${name}, $1::json)`
  await client.query(insert, [`[${rows}]`]).catch(({ message }: Error) => {
    // The whole error would quote the row.
    throw new AppError('invalid', `The table ${name} could not be loaded: ${message}. Nothing was restored.`)
  })
}

/** Rows came with their numbers, so each counter has to go on after the highest. */
async function advanceSequences(client: PoolClient): Promise<void> {
  const { rows } = await client.query<{ statement: string }>(
    `SELECT format('SELECT setval(%L, max(%I)) FROM %I', sequence, column_name, table_name) AS statement
     FROM (SELECT *, pg_get_serial_sequence(quote_ident(table_name), column_name) AS sequence
       FROM information_schema.columns WHERE table_schema = current_schema() OFFSET 0) own
     WHERE sequence IS NOT NULL`,
  )
  for (const { statement } of rows) await client.query(statement)
}

function checkSecret({ secret }: Header, file: string): void {
  const given = process.env.COUNTERSIGN_SECRET
  if (given && given !== secret)
    throw new AppError(
      'conflict',
      'COUNTERSIGN_SECRET is not the secret in the backup. Unset it, and the right one is written to the data folder.',
    )
  if (!given && fs.existsSync(file) && fs.readFileSync(file, 'utf8').trim() !== secret)
    throw new AppError('conflict', `${file} is the secret of another install. Use a new --data folder.`)
}
