import type { Db } from '@/lib/db/db'
import type { AuditEvent, EventType } from './event'
import { ownHash } from './verify/check-link'

/** The events that say what was callable when. Pruning keeps them, because approvals and reports rest on them. */
export const DECISION_TYPES = [
  'tool.approved',
  'tool.rejected',
  'tool.revoked',
  'tool.parked',
  'tool.revised',
  'tool.retired',
  'tool.quarantined',
  'tool.suspended',
  'tool.resumed',
  'source.suspended',
  'source.resumed',
  'tenant.suspended',
  'tenant.resumed',
  'upstream.stale',
  'upstream.recovered',
  'source.removed',
] as const satisfies EventType[]

export type Decision = Extract<AuditEvent, { type: (typeof DECISION_TYPES)[number] }>

const PAGE = 500

/** What an event does to its tool's standing approval. */
export function approvalAfter(event: Decision): 'granted' | 'ended' | 'unchanged' {
  switch (event.type) {
    case 'tool.approved':
      return event.live ? 'granted' : 'unchanged'
    case 'tool.rejected':
    case 'tool.revised':
      return event.liveHash === null ? 'ended' : 'unchanged'
    case 'tool.revoked':
    case 'tool.parked':
    case 'tool.retired':
    case 'tool.quarantined':
      return 'ended'
    default:
      return 'unchanged'
  }
}

/** The pauses in serving that an event begins or ends, by their subjects. Null for an event of another kind. */
export function pausesOf(event: Decision): { subjects: string[]; begins: boolean } | null {
  const begins = event.type.endsWith('.suspended') || event.type === 'upstream.stale'
  switch (event.type) {
    case 'tool.suspended':
    case 'tool.resumed':
      return { subjects: [`tool ${event.toolId}`], begins }
    case 'source.suspended':
    case 'source.resumed':
      return { subjects: [`source ${event.source}`], begins }
    case 'upstream.stale':
    case 'upstream.recovered':
      return { subjects: [`sync ${event.source}`], begins }
    case 'source.removed':
      return { subjects: sourceSubjects(event.source), begins }
    case 'tenant.suspended':
    case 'tenant.resumed':
      return { subjects: ['tenant'], begins }
    default:
      return null
  }
}

const sourceSubjects = (source: string) => [`source ${source}`, `sync ${source}`]

/** The subjects whose pauses stop a tool. */
export function pauseSubjects(toolId: string, source: string | null): string[] {
  return ['tenant', `tool ${toolId}`, ...(source === null ? [] : sourceSubjects(source))]
}

/** In order, leaving out any that does not match its own hash. */
export async function* readDecisionsUnchecked(
  db: Db,
  chain: string,
  after = 0,
  through = Number.MAX_SAFE_INTEGER,
): AsyncGenerator<Decision> {
  // The numbers come from the index on type, so that the calls in between are never read.
  const numbers = await db.$queryRaw<{ seq: number }[]>`
    WITH found AS MATERIALIZED (SELECT seq FROM "AuditEvent" WHERE chain = ${chain} AND type = ANY(${DECISION_TYPES}))
    SELECT seq::float8 FROM found WHERE seq > ${after}::bigint AND seq <= ${through}::bigint ORDER BY seq`
  for (let at = 0; at < numbers.length; at += PAGE) {
    const page = numbers.slice(at, at + PAGE).map(({ seq }) => seq)
    const rows = await db.$queryRaw<{ line: string }[]>`
      SELECT line FROM "AuditEvent" WHERE chain = ${chain} AND seq = ANY(${page}::bigint[]) ORDER BY seq`
    for (const { line } of rows) if (ownHash(line)) yield JSON.parse(line)
  }
}
