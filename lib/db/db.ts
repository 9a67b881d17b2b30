import type { Pool, PoolClient, QueryResultRow } from 'pg'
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

/** Parameterised SQL straight to the driver. With a name, it is planned only once. */
export type RunSql = <Row extends QueryResultRow>(text: string, values?: unknown[], name?: string) => Promise<Row[]>

function sqlOn(client: Pool | PoolClient): RunSql {
  // A server that vanishes without closing its connections would otherwise hold every call until TCP gives up.
  const query_timeout = connection().embedded ? undefined : 60_000
  return async (text, values = [], name) => {
    const query = { text, values, name, query_timeout }
    return (await client.query(query)).rows
  }
}

/** The same warning as for `db` holds. */
export const sql: RunSql = (...query) => sqlOn(connection().pool)(...query)

/** Starts `work` once a connection is free, and keeps that connection for it. */
export async function withConnection<T>(work: (run: RunSql) => Promise<T>): Promise<T> {
  const client = await connection().pool.connect()
  let failed = false
  try {
    return await work(sqlOn(client))
  } catch (error) {
    failed = true
    throw error
  } finally {
    client.release(failed)
  }
}

/** For the path of a call, on which Prisma's transactions cost more than the statements in them. */
export async function inTransaction<T>(run: RunSql, work: (run: RunSql) => Promise<T>): Promise<T> {
  await run('BEGIN')
  try {
    const result = await work(run)
    await run('COMMIT')
    return result
  } catch (error) {
    await run('ROLLBACK').catch(() => {})
    throw error
  }
}
