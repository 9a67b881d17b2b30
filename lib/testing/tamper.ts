import { db } from '@/lib/db/db'

/** Runs SQL as a database superuser could, with the append-only triggers off. */
export function tamper(statement: string, ...values: unknown[]) {
  return db().$transaction(async (tx) => {
    await tx.$executeRaw`SET LOCAL session_replication_role = replica`
    return tx.$executeRawUnsafe(statement, ...values)
  })
}
