import { EventEmitter } from 'node:events'
import type { Actor } from '@/lib/access/actor'
import { confirmActor } from '@/lib/access/confirm-actor'
import { movesGate } from '@/lib/calls/moves-gate'
import { type Db, db } from '@/lib/db/db'
import { notFound } from '@/lib/runtime/app-error'
import { shared } from '@/lib/runtime/shared'
import { enqueueMessages } from '@/lib/webhooks/enqueue-messages'
import { INSTANCE_CHAIN } from './chain'
import { type EventDraft, eventActor } from './event'
import { linkEvents, type PendingEvent } from './link-events'
import { scopeOf } from './scope-of'

/** A transaction that holds a chain's lock. It is the only way to change anything. */
export type Change = {
  db: Db
  actor: Actor
  /** A tenant's slug, or `INSTANCE_CHAIN`. */
  chain: string
  /** The chain's version once this commits. */
  version: number
  now: Date
  /** Adds an event, and returns its number. */
  record(event: EventDraft): number
}

/** Emits `committed`, with the chain, after each change in this process. */
export const changes = shared('changes', () => new EventEmitter<{ committed: [chain: string] }>())

class NothingRecorded<T> {
  constructor(readonly result: T) {}
}

/**
 * Runs `work` and appends its events in one transaction. Work that records no event is rolled back: no record, no action.
 * The lock puts a tenant's changes in one order, so no row needs a lock of its own. Never wait for the network in here.
 */
export async function change<T>(actor: Actor, chain: string, work: (change: Change) => Promise<T>): Promise<T> {
  try {
    const result = await db().$transaction((tx) =>
      changeWithin(tx, actor, chain, async (current) => {
        await confirmActor(tx, actor, scopeOf(chain))
        return work(current)
      }),
    )
    changes.emit('committed', chain)
    return result
  } catch (error) {
    if (error instanceof NothingRecorded) return error.result as T
    throw error
  }
}

/** The same, inside another change. Lock the instance's chain before any tenant's, and tenants' in the order of their slugs. */
export async function changeWithin<T>(
  tx: Db,
  actor: Actor,
  chain: string,
  work: (change: Change) => Promise<T>,
): Promise<T> {
  const [locked] = await tx.$queryRaw<{ seq: bigint; head: string; version: number }[]>`
    SELECT seq, head, version FROM "Chain" WHERE id = ${chain} FOR UPDATE`
  if (!locked) throw notFound('tenant')

  const from = { seq: Number(locked.seq), head: locked.head }
  const [version, now] = [locked.version + 1, new Date()]
  const events: PendingEvent[] = []
  const record = (draft: EventDraft) => from.seq + events.push({ actor: eventActor(actor), draft })
  const result = await work({ db: tx, actor, chain, version, now, record })
  if (events.length === 0) throw new NothingRecorded(result)

  const { rows, to } = linkEvents(chain, from, events, now)
  await tx.$executeRaw`
    WITH moved AS (UPDATE "Chain" SET seq = ${to.seq}, head = ${to.head}, version = ${version} WHERE id = ${chain})
    INSERT INTO "AuditEvent" SELECT * FROM json_populate_recordset(NULL::"AuditEvent", ${JSON.stringify(rows)}::json)`
  await enqueueMessages(
    tx,
    chain,
    rows.map(({ line }, at) => ({ line, ...(events[at] as PendingEvent) })),
    now,
  )
  if (events.some(({ draft }) => movesGate(draft))) {
    await tx.tenant.updateMany({
      where: chain === INSTANCE_CHAIN ? {} : { slug: chain },
      data: { gateVersion: { increment: 1 } },
    })
  }
  return result
}
