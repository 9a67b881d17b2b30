import type { Db } from './db'

/** Inserts or replaces many rows in one statement. Table and column names come from code, never from input. */
export async function upsertRows<Row extends object>(
  db: Db,
  table: string,
  key: (keyof Row & string)[],
  rows: Row[],
): Promise<void> {
  if (!rows[0]) return
  const columns = Object.keys(rows[0]).map((column) => `"${column}"`)
  await db.$executeRawUnsafe(
    `INSERT INTO "${table}" (${columns}) SELECT ${columns} FROM json_populate_recordset(NULL::"${table}", $1::json)
     ON CONFLICT (${key.map((column) => `"${column}"`)})
     DO UPDATE SET ${columns.map((column) => `${column} = EXCLUDED.${column}`)}`,
    JSON.stringify(rows, (_, value) => (typeof value === 'bigint' ? String(value) : value)),
  )
}
