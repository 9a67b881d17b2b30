import { connection, sql } from './db'

/** What PostgreSQL does in the background and PGlite leaves undone. */
export async function upkeep(): Promise<void> {
  if (!connection().embedded) return
  const tables = await sql<{ name: string }>(
    `SELECT relid::regclass::text AS name FROM pg_stat_user_tables
     WHERE n_mod_since_analyze > 200 + n_live_tup / 10 OR n_dead_tup > 200 + n_live_tup / 10`,
  )
  // One table at a time, so that requests get a turn in between.
  for (const { name } of tables) await sql(`VACUUM ANALYZE ${name}`)
  await sql('CHECKPOINT')
}
