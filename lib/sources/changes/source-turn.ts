import { setTimeout } from 'node:timers/promises'
import { type Db, db } from '@/lib/db/db'
import type { ChangeSet } from '@/lib/db/generated/client'
import type { Listing } from './changes'

/** A change set that has written nothing for this long was cut off, and no longer holds its source. */
const ABANDONED_MS = 15_000
const POLL_MS = 100

type Where = Pick<Listing, 'tenant' | 'source'>

export function isApplying({ state, updatedAt }: ChangeSet): boolean {
  return state === 'applying' && Date.now() - updatedAt.getTime() < ABANDONED_MS
}

function newestChangeSet(client: Db, { tenant, source }: Where): Promise<ChangeSet | null> {
  return client.changeSet.findFirst({ where: { tenant, source }, orderBy: { number: 'desc' } })
}

/** Waits until no import or sync of the source is under way on any replica, and returns the last one. */
export async function awaitTurn(where: Where): Promise<ChangeSet | null> {
  for (;;) {
    const newest = await newestChangeSet(db(), where)
    if (!newest || !isApplying(newest)) return newest
    await setTimeout(POLL_MS)
  }
}

/** Whether nothing has been written to the source since `seen` was its newest change set. */
export async function isStillNewest(client: Db, where: Where, seen: ChangeSet | null): Promise<boolean> {
  const newest = await newestChangeSet(client, where)
  return newest?.id === seen?.id && newest?.updatedAt.getTime() === seen?.updatedAt.getTime()
}
