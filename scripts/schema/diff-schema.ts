import fs from 'node:fs'
import path from 'node:path'
import { PGlite } from '@electric-sql/pglite'
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm'
import {
  bindMigrationAwareSqlAdapterFactory,
  type ColumnType,
  ColumnTypeEnum,
  type SqlDriverAdapter,
} from '@prisma/driver-adapter-utils'
import * as engineModule from '@prisma/schema-engine-wasm/schema_engine_bg'
import { readMigrations } from '@/lib/db/read-migrations'

const DRIFTED = 2
const ADAPTER = { provider: 'postgres', adapterName: 'pglite' } as const

/** By PostgreSQL type id: the types that the engine meets while it reads the system catalog. */
const COLUMN_TYPES: Record<number, ColumnType> = {
  16: ColumnTypeEnum.Boolean,
  18: ColumnTypeEnum.Character,
  20: ColumnTypeEnum.Int64,
  21: ColumnTypeEnum.Int32,
  23: ColumnTypeEnum.Int32,
  26: ColumnTypeEnum.Int64,
  1003: ColumnTypeEnum.TextArray,
  1009: ColumnTypeEnum.TextArray,
}

/**
 * The SQL that takes the migrations to the schema, or null when they agree. It uses the WebAssembly build of Prisma's
 * schema engine, which needs no download, on an in-memory database. Triggers are invisible to it.
 */
export async function diffSchema(folder: string): Promise<string | null> {
  await startEngine()
  const database = await PGlite.create({ extensions: { pg_trgm } })
  for (const migration of readMigrations(path.join(folder, 'migrations'))) await database.exec(migration.sql)

  const files = fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.prisma'))
    .map((file) => ({ path: file, content: fs.readFileSync(path.join(folder, file), 'utf8') }))
  const connect = async () => adapterFor(database)
  const engine = await engineModule.SchemaEngine.new(
    { datamodels: files.map((file) => [file.path, file.content]) },
    () => {},
    bindMigrationAwareSqlAdapterFactory({ ...ADAPTER, connect, connectToShadowDb: connect }),
  )
  const result = await engine.diff({
    from: { tag: 'schemaDatasource', files, configDir: '.' },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  })
  await database.close()
  return result.exitCode === DRIFTED ? result.stdout : null
}

async function startEngine(): Promise<void> {
  Object.assign(globalThis, { PRISMA_WASM_PANIC_REGISTRY: { set_message: console.error } })
  const bytes = fs.readFileSync(new URL('schema_engine_bg.wasm', import.meta.resolve('@prisma/schema-engine-wasm')))
  const { instance } = await WebAssembly.instantiate(bytes, { './schema_engine_bg.js': engineModule })
  engineModule.__wbg_set_wasm(instance.exports)
  ;(instance.exports.__wbindgen_start as () => void)()
}

function adapterFor(database: PGlite): SqlDriverAdapter {
  return {
    ...ADAPTER,
    getConnectionInfo: () => ({ schemaName: 'public', supportsRelationJoins: true }),
    async queryRaw({ sql, args }) {
      const { fields, rows } = await database.query<unknown[]>(sql, args, { rowMode: 'array', parsers: { 20: String } })
      return {
        columnNames: fields.map((field) => field.name),
        columnTypes: fields.map((field) => COLUMN_TYPES[field.dataTypeID] ?? ColumnTypeEnum.Text),
        rows,
      }
    },
    executeRaw: async ({ sql, args }) => (await database.query(sql, args)).affectedRows ?? 0,
    executeScript: async (sql) => void (await database.exec(sql)),
    startTransaction: () => Promise.reject(new Error('A diff opens no transaction')),
    dispose: async () => {},
  }
}
