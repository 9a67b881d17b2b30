import type { Db } from './db'

// Many rows as one parameter, which spares Prisma planning each. Table and column names come from code, never input.

const columnsOf = (rows: object[]) => Object.keys(rows[0] ?? {}).map((column) => `"${column}"`)

export async function insertRows(db: Db, table: string, rows: object[], onConflict = ''): Promise<void> {
  if (rows.length === 0) return
  const columns = columnsOf(rows)
  await db.$executeRawUnsafe(
    `INSERT INTO "${table}" (${columns}) SELECT ${columns} FROM json_populate_recordset(NULL::"${table}", $1::json) ${onConflict}`,
    JSON.stringify(rows, (_, value) => (typeof value === 'bigint' ? String(value) : value)),
  )
}

/** Inserts the rows, or replaces those with the same key. */
export function upsertRows<Row extends object>(
  db: Db,
  table: string,
  key: (keyof Row & string)[],
  rows: Row[],
): Promise<void> {
  const updates = columnsOf(rows).map((column) => `${column} = EXCLUDED.${column}`)
  return insertRows(db, table, rows, `ON CONFLICT (${key.map((column) => `"${column}"`)}) DO UPDATE SET ${updates}`)
}
