import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import fs from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import os from 'node:os'
import path from 'node:path'
import pg from 'pg'

export const ROOT = path.resolve(import.meta.dirname, '../..')

/** An empty embedded database to copy, which saves each test the five seconds of making one. */
export const TEMPLATE = path.join(ROOT, 'node_modules/.countersign-test-database')

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

export type Storage = { dataDir: string; databaseUrl: string | undefined; remove(): Promise<void> }

/** A new data folder and database: on the PostgreSQL server in TEST_DATABASE_URL if that is set, else embedded. */
export async function scratchStorage({ postgres = process.env.TEST_DATABASE_URL } = {}): Promise<Storage> {
  const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'countersign-test-'))
  const removeFolder = () => fs.promises.rm(dataDir, { recursive: true, force: true, maxRetries: 5 })
  if (!postgres) {
    if (fs.existsSync(TEMPLATE)) fs.cpSync(TEMPLATE, path.join(dataDir, 'database'), { recursive: true })
    return { dataDir, databaseUrl: undefined, remove: removeFolder }
  }

  const run = async (statement: string) => {
    const client = new pg.Client(postgres)
    await client.connect()
    await client.query(statement).finally(() => client.end())
  }
  const name = `countersign_${randomUUID().replaceAll('-', '')}`
  await run(`CREATE DATABASE ${name}`)
  const databaseUrl = Object.assign(new URL(postgres), { pathname: name }).href
  return { dataDir, databaseUrl, remove: () => run(`DROP DATABASE ${name} WITH (FORCE)`).then(removeFolder) }
}
