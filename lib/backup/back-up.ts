import fs from 'node:fs'
import path from 'node:path'
import { pipeline, Readable } from 'node:stream'
import { createGzip } from 'node:zlib'
import { escapeIdentifier, type PoolClient } from 'pg'
import { readHeld } from '@/lib/audit/checkpoints/held-checkpoints'
import { writeAtomically } from '@/lib/audit/write-atomically'
import type { Migration } from '@/lib/db/read-migrations'
import { AppError } from '@/lib/runtime/app-error'
import { setConfig } from '@/lib/runtime/config'
import { mac } from '@/lib/runtime/keys'
import { loadConfig } from '@/lib/runtime/load-config'
import { END, FORMAT_VERSION, type Header, type Place, type Totals } from './backup-format'
import { findTables, MIGRATION_TABLE } from './find-tables'
import { inTransaction } from './in-transaction'
import { knownMigrations } from './known-migrations'

// A row can hold megabytes.
const FETCH_ROWS = 100

/** Writes one snapshot of the whole install to `file`, and changes nothing. */
export async function backUp({ root, dataDir }: Place, file: string): Promise<Totals> {
  const missing = (name: string, variable: string) => !process.env[variable] && !fs.existsSync(path.join(dataDir, name))
  if (missing('secret', 'COUNTERSIGN_SECRET') || missing('database', 'DATABASE_URL')) {
    throw new AppError(
      'not_found',
      `There is no install in ${dataDir}. Give the --data, DATABASE_URL and COUNTERSIGN_SECRET that the server runs with.`,
    )
  }
  if (fs.existsSync(file)) throw new AppError('conflict', `${file} exists already. Choose another name.`)
  const config = loadConfig({ root, data: dataDir })
  setConfig(config)
  // Read before the snapshot, so that none can be ahead of it.
  const checkpoints = [...readHeld(dataDir).values()].map((checkpoint) => JSON.stringify(checkpoint))

  return inTransaction(config, 'ISOLATION LEVEL REPEATABLE READ READ ONLY', async (client) => {
    const tables = await findTables(client)
    if (!tables.includes('Setting')) throw new AppError('not_found', 'The database holds no Countersign install.')
    await checkSecret(client)
    const { rows: migrations } = await client.query<Header['migrations'][number]>(
      `SELECT migration_name AS name, checksum FROM ${MIGRATION_TABLE} WHERE finished_at IS NOT NULL ORDER BY 1`,
    )
    const own = tablesMadeBy(knownMigrations(root, migrations, 'database'))
    const header: Header = { createdAt: new Date().toISOString(), secret: config.secret, migrations, checkpoints }
    const totals = { tables: 0, rows: 0 }

    async function* lines() {
      yield `${JSON.stringify(['countersign-backup', FORMAT_VERSION, header])}\n`
      for (const table of tables.filter((name) => own.has(name))) {
        totals.tables++
        yield `${JSON.stringify(['table', table])}\n`
        for await (const rows of readTable(client, table)) {
          totals.rows += rows.length
          yield `${rows.join('\n')}\n`
        }
      }
      yield `${END}\n`
    }
    // A failure destroys the last stream, whose reader then throws.
    await writeAtomically(
      file,
      pipeline(Readable.from(lines(), { objectMode: false }), createGzip({ level: 3 }), () => {}),
    )
    return totals
  })
}

/** Another program may keep tables in the same schema. They are not ours to copy, and no restore could load them. */
function tablesMadeBy(migrations: Migration[]): Set<string> {
  return new Set(migrations.flatMap(({ sql }) => sql.match(/(?<=(?:CREATE TABLE|RENAME TO) ")\w+/g) ?? []))
}

/** With the wrong secret in it, a backup would restore to an install that cannot start. */
async function checkSecret(client: PoolClient): Promise<void> {
  const { rows } = await client.query('SELECT FROM "Setting" WHERE value = $1', [mac('fingerprint', '')])
  if (rows.length === 0)
    throw new AppError('conflict', 'This database was made with another secret. Set COUNTERSIGN_SECRET to that one.')
}

async function* readTable(client: PoolClient, table: string): AsyncGenerator<string[]> {
  await client.query(
    `DECLARE backup NO SCROLL CURSOR FOR SELECT row_to_json(whole.*)::text AS json FROM ${escapeIdentifier(table)} whole`,
  )
  for (;;) {
    const { rows } = await client.query<{ json: string }>(`FETCH ${FETCH_ROWS} FROM backup`)
    if (rows.length === 0) break
    yield rows.map(({ json }) => json)
  }
  await client.query('CLOSE backup')
}
