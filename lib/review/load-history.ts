import { type AuditEvent, describeEvent, type EventActor } from '@/lib/audit/event'
import type { Seen } from '@/lib/audit/events/review-events'
import { db } from '@/lib/db/db'

const NEWEST = 200

export type HistoryEntry = { at: string; hash: string } & (
  | { kind: 'revision'; number: number; author: EventActor | null }
  | {
      kind: 'review'
      decision: string
      subject: string | null
      by: string
      note: string | null
      bulk: boolean
      seen: Seen
    }
  | { kind: 'comment'; by: string; text: string }
)

/** A tool's revisions, decisions and comments, newest first. */
export async function loadHistoryUnchecked(toolId: string): Promise<HistoryEntry[]> {
  const newest = { where: { toolId }, orderBy: { createdAt: 'desc' }, take: NEWEST } as const
  const revisions = await db().revision.findMany({
    ...newest,
    select: { hash: true, number: true, author: true, createdAt: true },
  })
  const [reviews, comments] = [await db().review.findMany(newest), await db().comment.findMany(newest)]
  const when = ({ createdAt, hash }: { createdAt: Date; hash: string }) => ({ at: createdAt.toISOString(), hash })
  const entries: HistoryEntry[] = [
    ...comments.map((row) => ({ kind: 'comment' as const, ...when(row), by: row.authorName, text: row.text })),
    ...reviews.map((row) => {
      const { decision, subject, note, bulk } = row
      return {
        kind: 'review' as const,
        ...when(row),
        decision,
        subject,
        note,
        bulk,
        by: row.reviewerName,
        seen: JSON.parse(row.seen),
      }
    }),
    ...revisions.map((row) => ({
      kind: 'revision' as const,
      ...when(row),
      number: row.number,
      author: JSON.parse(row.author ?? 'null'),
    })),
  ]
  return entries.sort((a, b) => b.at.localeCompare(a.at))
}

export type Activity = {
  calls: number
  refusals: number
  recent: { seq: number; at: string; type: string; outcome: string | null; sentence: string }[]
}

export async function loadActivityUnchecked(tenant: string, toolId: string): Promise<Activity> {
  const { _sum } = await db().callCount.aggregate({ where: { tenant, toolId }, _sum: { calls: true, refusals: true } })
  const rows = await db().auditEvent.findMany({
    where: { toolId, chain: tenant },
    orderBy: [{ at: 'desc' }, { seq: 'desc' }],
    take: 20,
  })
  return {
    calls: _sum.calls ?? 0,
    refusals: _sum.refusals ?? 0,
    recent: rows.map(({ line, outcome }) => {
      const event: AuditEvent = JSON.parse(line)
      return { seq: event.seq, at: event.at, type: event.type, outcome, sentence: describeEvent(event) }
    }),
  }
}
