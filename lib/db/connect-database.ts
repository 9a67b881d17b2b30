import pg from 'pg'
import { AppError } from '@/lib/runtime/app-error'
import type { Config } from '@/lib/runtime/config'
import { log } from '@/lib/runtime/log'
import { startEmbedded } from './start-embedded'

export type Database = { pool: pg.Pool; embedded: boolean; close(): Promise<void> }

/** A pool on PostgreSQL or on the embedded database, which it starts. It changes nothing. */
export async function connectDatabase({
  root,
  dataDir,
  databaseUrl,
}: Pick<Config, 'root' | 'dataDir' | 'databaseUrl'>): Promise<Database> {
  const embedded = databaseUrl ? null : await startEmbedded(root, dataDir)
  const pool = new pg.Pool({
    ...(embedded
      ? embeddedOptions(embedded.socketDir)
      : {
          connectionString: databaseUrl,
          max: 10,
          connectionTimeoutMillis: 10_000,
          keepAlive: true,
          keepAliveInitialDelayMillis: 10_000,
        }),
    // Prisma's adapter reads and writes times as if the session were in UTC.
    options: '-c timezone=UTC',
  })
  pool.on('error', (err) => log.warn({ err }, 'An idle database connection was lost'))
  // A connection lost while it is checked out fails its query too; unheard, the event would end the process.
  pool.on('connect', (client) => client.on('error', () => {}))

  const close = async () => {
    await pool.end()
    await embedded?.stop()
  }
  await pool.query('SELECT 1').catch(async (error: NodeJS.ErrnoException) => {
    await close()
    throw new AppError('unavailable', `Cannot reach the database in DATABASE_URL: ${error.message || error.code}`)
  })
  return { pool, embedded: embedded !== null, close }
}

/** PGlite has one session. It outlives each connection, and would still hold the last one's prepared statements. */
function embeddedOptions(host: string): pg.PoolConfig {
  const onConnect = (client: pg.ClientBase) => client.query('DEALLOCATE ALL')
  return {
    host,
    port: 5432,
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    max: 1,
    idleTimeoutMillis: 0,
    onConnect,
  }
}
