import type { Head } from '@/lib/audit/chain'
import { linkEvents, type PendingEvent } from '@/lib/audit/link-events'
import { inTransaction, type RunSql } from '@/lib/db/db'
import { commitWrites } from './commit-writes'
import { sealArguments } from './kept-arguments'

export type CallEntry = PendingEvent & {
  /** Commit only if the tenant's gate is still at this version. */
  gateVersion?: number
  /** Kept beside the chain, encrypted. */
  argumentsText?: string
  /** See `Run.commit`. */
  commit?: (run: RunSql) => Promise<boolean>
}

/** The event's number, or why it was left out. */
export type Receipt = number | 'gate-moved' | 'conflict'

export type Position = Head & { gateVersion: number }

export type Committed = { receipts: Receipt[]; position: Position }

const TENANT_TOTAL = ''
/** After this, the entries that are left wait for the next commit, and others get the lock and the connection. */
const TURN_MS = 250

// Appends only if the head is where it was thought to be and the gate has not moved, so it needs no lock taken before.
const APPEND = `
  WITH moved AS (
    UPDATE "Chain" SET seq = $3, head = $4
    WHERE id = $1 AND seq = $2 AND $5 = (SELECT "gateVersion" FROM "Tenant" WHERE slug = $1) RETURNING id
  ), events AS (
    INSERT INTO "AuditEvent" (chain, seq, at, type, "actorId", "toolId", outcome, line)
    SELECT id, $2 + n, $6, type, actor, tool, outcome, line FROM moved,
      unnest($7::text[], $8::text[], $9::text[], $10::text[], string_to_array($11, E'\\n'))
      WITH ORDINALITY AS event(type, actor, tool, outcome, line, n)
  ), arguments AS (
    INSERT INTO "CallArguments" SELECT id, $2 + 1, $6, $12 FROM moved WHERE $12::text IS NOT NULL
  ), counts AS (
    INSERT INTO "CallCount" AS total SELECT id, tool, $6::timestamptz::date, calls, refusals
    FROM moved, unnest($13::text[], $14::int[], $15::int[]) AS count(tool, calls, refusals)
    ON CONFLICT (tenant, "toolId", day)
    DO UPDATE SET calls = total.calls + EXCLUDED.calls, refusals = total.refusals + EXCLUDED.refusals
  ) SELECT id FROM moved`

/** Commits calls' events together: in one round trip if nothing has changed since `known`, else under the tenant's lock. */
export async function commitCalls(
  run: RunSql,
  tenant: string,
  entries: CallEntry[],
  known: Position | undefined,
): Promise<Committed> {
  if (
    known &&
    entries.every(({ commit, gateVersion = known.gateVersion }) => !commit && gateVersion === known.gateVersion)
  ) {
    const { values, position } = statement(tenant, entries, known)
    if ((await run(APPEND, values, 'append-calls')).length > 0)
      return { position, receipts: entries.map((_, at) => known.seq + at + 1) }
  }
  return inTransaction(run, () => commitLocked(run, tenant, entries))
}

async function commitLocked(run: RunSql, tenant: string, entries: CallEntry[]): Promise<Committed> {
  const [chain] = await run<Head>(
    'SELECT seq::float8, head FROM "Chain" WHERE id = $1 FOR UPDATE',
    [tenant],
    'lock-chain',
  )
  // Read after the lock is held, and shared so that a change to the whole instance waits too.
  const [gate] = await run<{ gateVersion: number }>(
    'SELECT "gateVersion" FROM "Tenant" WHERE slug = $1 FOR SHARE',
    [tenant],
    'share-gate',
  )
  if (!chain || !gate) throw new Error(`The tenant ${tenant} has no chain`)
  const from = { ...gate, ...chain }

  const accepted: CallEntry[] = []
  const receipts: Receipt[] = []
  const turnEnds = performance.now() + TURN_MS
  for (const entry of entries) {
    if ((entry.gateVersion ?? from.gateVersion) !== from.gateVersion) receipts.push('gate-moved')
    else if (entry.commit && !(await commitWrites(run, entry.commit))) receipts.push('conflict')
    else receipts.push(from.seq + accepted.push(entry))
    if (performance.now() > turnEnds) break
  }
  if (accepted.length === 0) return { receipts, position: from }
  const { values, position } = statement(tenant, accepted, from)
  const moved = await run(APPEND, values, 'append-calls')
  if (moved.length === 0) throw new Error('The chain moved while it was locked')
  return { receipts, position }
}

function statement(tenant: string, entries: CallEntry[], from: Position): { values: unknown[]; position: Position } {
  const now = new Date()
  const { rows, to } = linkEvents(tenant, from, entries, now)
  const counts = new Map<string, { calls: number; refusals: number }>()
  for (const { type, toolId } of rows) {
    if (type === 'call.started') continue
    for (const key of toolId ? [TENANT_TOTAL, toolId] : [TENANT_TOTAL]) {
      const count = counts.get(key) ?? { calls: 0, refusals: 0 }
      count[type === 'call.refused' ? 'refusals' : 'calls']++
      counts.set(key, count)
    }
  }
  const values = [
    ...[tenant, from.seq, to.seq, to.head, from.gateVersion, now.toISOString()],
    ...(['type', 'actorId', 'toolId', 'outcome'] as const).map((column) => rows.map((row) => row[column])),
    // JSON text holds no raw line break, and joining spares escaping every quote.
    rows.map(({ line }) => line).join('\n'),
    sealArguments(
      tenant,
      from.seq + 1,
      entries.map(({ argumentsText }) => argumentsText),
    ),
    [...counts.keys()],
    ...(['calls', 'refusals'] as const).map((column) => [...counts.values()].map((count) => count[column])),
  ]
  return { values, position: { ...to, gateVersion: from.gateVersion } }
}
