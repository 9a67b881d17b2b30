import { randomUUID } from 'node:crypto'
import type { Pool, PoolClient } from 'pg'
import { AppError } from '@/lib/runtime/app-error'
import type { Migration } from './read-migrations'

// The lock and the table are those of `prisma migrate deploy`, so either can follow the other.
const LOCK = 72707369
const HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
  migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0)`

/** Applies the migrations that the database lacks, all or none. */
export async function migrate(pool: Pool, migrations: Migration[]): Promise<void> {
  const client = await pool.connect()
  try {
    await client.query('BEGIN')
    await applyMigrations(client, migrations)
    await client.query('COMMIT')
    client.release()
  } catch (error) {
    client.release(true)
    throw error
  }
}

/** The same, inside the caller's transaction. */
export async function applyMigrations(client: PoolClient, migrations: Migration[]): Promise<void> {
  await client.query(`SELECT pg_advisory_xact_lock(${LOCK}); ${HISTORY}`)
  const { rows: applied } = await client.query<{ name: string; checksum: string }>(
    'SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL',
  )
  const unknown = applied.find((row) => !migrations.some((m) => m.name === row.name && m.checksum === row.checksum))
  if (unknown) {
    throw new AppError(
      'conflict',
      `The database has the migration ${unknown.name}, which this version does not know. Upgrade Countersign.`,
    )
  }
  for (const { name, sql, checksum } of migrations.filter((m) => !applied.some((row) => row.name === m.name))) {
    await client.query(sql)
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
         VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum, name],
    )
  }
}
