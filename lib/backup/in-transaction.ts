import type { PoolClient } from 'pg'
import { connectDatabase } from '@/lib/db/connect-database'
import type { Config } from '@/lib/runtime/config'

/** Opens the database without migrating it, runs one transaction, and closes it. */
export async function inTransaction<T>(
  place: Pick<Config, 'root' | 'dataDir' | 'databaseUrl'>,
  mode: string,
  work: (client: PoolClient) => Promise<T>,
): Promise<T> {
  const { pool, close } = await connectDatabase(place)
  const client = await pool.connect()
  try {
    await client.query(`BEGIN ${mode}`)
    const result = await work(client)
    await client.query('COMMIT')
    return result
  } catch (error) {
    await client.query('ROLLBACK').catch(() => {})
    throw error
  } finally {
    client.release()
    await close()
  }
}
