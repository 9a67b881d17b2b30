import type { Db } from '@/lib/db/db'
import { mac } from '@/lib/runtime/keys'

const idOf = (secret: string) => mac('spent', secret)

export async function isSpent(db: Db, secret: string): Promise<boolean> {
  return (await db.verification.findUnique({ where: { id: idOf(secret) } })) !== null
}

/** Remembers a one-time secret until it would have expired anyway. False if it was spent before. */
export async function spend(db: Db, secret: string, expiresAt: Date): Promise<boolean> {
  const id = idOf(secret)
  const data = { id, identifier: id, value: 'spent', expiresAt }
  return (await db.verification.createMany({ data, skipDuplicates: true })).count === 1
}
