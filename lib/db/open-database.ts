import path from 'node:path'
import { PrismaPg } from '@prisma/adapter-pg'
import { config } from '@/lib/runtime/config'
import { connectDatabase } from './connect-database'
import { setConnection } from './db'
import { PrismaClient } from './generated/client'
import { migrate } from './migrate'
import { readMigrations } from './read-migrations'

/** Connects and migrates. Resolves to a function that closes the database. */
export async function openDatabase(): Promise<() => Promise<void>> {
  const { pool, embedded, close } = await connectDatabase(config())
  await migrate(pool, readMigrations(path.join(config().root, 'prisma/migrations'))).catch(async (error) => {
    await close()
    throw error
  })
  const prisma = new PrismaClient({
    adapter: new PrismaPg(pool),
    // The fuller formats quote a failed query's arguments.
    errorFormat: 'minimal',
    transactionOptions: { maxWait: 60_000, timeout: 120_000 },
  })
  setConnection({ prisma, pool, embedded })
  return () => {
    setConnection(undefined)
    return close()
  }
}
