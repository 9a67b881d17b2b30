import type { Pool, QueryResultRow } from 'pg'
import { shared } from '@/lib/runtime/shared'
import type { Prisma, PrismaClient } from './generated/client'

/** The client, or a transaction on it. */
export type Db = Prisma.TransactionClient

export type Connection = { prisma: PrismaClient; pool: Pool; embedded: boolean }

const holder = shared('connection', (): { connection?: Connection } => ({}))

export function connection(): Connection {
  if (!holder.connection) throw new Error('The database is not open.')
  return holder.connection
}

export function setConnection(value: Connection | undefined): void {
  holder.connection = value
}

/** Never use this inside a transaction: the embedded database has one connection, and would wait for itself. */
export function db(): PrismaClient {
  return connection().prisma
}

/** Parameterised SQL straight to the driver; the same warning as for `db` holds. With a name, it is planned only once. */
export async function sql<Row extends QueryResultRow>(
  text: string,
  values: unknown[] = [],
  name?: string,
): Promise<Row[]> {
  const { pool, embedded } = connection()
  // A server that vanishes without closing its connections would otherwise hold every call until TCP gives up.
  const query = { text, values, name, query_timeout: embedded ? undefined : 60_000 }
  return (await pool.query<Row>(query)).rows
}
