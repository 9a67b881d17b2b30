import path from 'node:path'
import { PrismaPg } from '@prisma/adapter-pg'
import pg from 'pg'
import { AppError } from '@/lib/runtime/app-error'
import { config } from '@/lib/runtime/config'
import { log } from '@/lib/runtime/log'
import { setConnection } from './db'
import { PrismaClient } from './generated/client'
import { migrate } from './migrate'
import { readMigrations } from './read-migrations'
import { startEmbedded } from './start-embedded'

/** Connects and migrates. Resolves to a function that closes the database. */
export async function openDatabase(): Promise<() => Promise<void>> {
  const { databaseUrl, dataDir, root } = config()
  const embedded = databaseUrl ? null : await startEmbedded(root, dataDir)
  const pool = new pg.Pool({
    ...(embedded
      ? {
          host: embedded.socketDir,
          user: 'postgres',
          database: 'postgres',
          port: 5432,
          ssl: false,
          max: 1,
          idleTimeoutMillis: 0,
        }
      : { connectionString: databaseUrl, max: 10, connectionTimeoutMillis: 10_000, keepAlive: true }),
    // Prisma's adapter reads and writes times as if the session were in UTC.
    options: '-c timezone=UTC',
  })
  pool.on('error', (err) => log.warn({ err }, 'An idle database connection was lost'))
  // A connection lost while it is checked out fails its query too; unheard, the event would end the process.
  pool.on('connect', (client) => client.on('error', () => {}))

  const close = async () => {
    setConnection(undefined)
    await pool.end()
    await embedded?.stop()
  }
  try {
    await pool.query('SELECT 1').catch((error: NodeJS.ErrnoException) => {
      throw new AppError('unavailable', `Cannot reach the database in DATABASE_URL: ${error.message || error.code}`)
    })
    await migrate(pool, readMigrations(path.join(root, 'prisma/migrations')))
  } catch (error) {
    await close()
    throw error
  }
  const prisma = new PrismaClient({
    adapter: new PrismaPg(pool),
    // The fuller formats quote a failed query's arguments.
    errorFormat: 'minimal',
    transactionOptions: { maxWait: 60_000, timeout: 120_000 },
  })
  setConnection({ prisma, pool, embedded: embedded !== null })
  return close
}
