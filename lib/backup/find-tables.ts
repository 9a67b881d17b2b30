import type { PoolClient } from 'pg'

export const MIGRATION_TABLE = '_prisma_migrations'

/** Every table in the schema, each after those that it refers to. */
export async function findTables(client: PoolClient): Promise<string[]> {
  const { rows } = await client.query<{ name: string; parents: string[] }>(
    `SELECT relname AS name, ARRAY(
       SELECT parent.relname::text FROM pg_constraint JOIN pg_class parent ON parent.oid = confrelid
       WHERE contype = 'f' AND conrelid = own.oid) AS parents
     FROM pg_class own JOIN pg_namespace ON pg_namespace.oid = relnamespace
     WHERE relkind = 'r' AND nspname = current_schema() ORDER BY relname`,
  )
  const parentsOf = new Map(rows.map(({ name, parents }) => [name, parents]))
  const ordered: string[] = []
  const visit = (name: string) => {
    const parents = parentsOf.get(name)
    if (!parents) return
    parentsOf.delete(name)
    parents.forEach(visit)
    ordered.push(name)
  }
  for (const { name } of rows) visit(name)
  return ordered
}
