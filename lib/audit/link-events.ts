import { hash as digest } from 'node:crypto'
import type { Head } from './chain'
import type { EventActor, EventDraft } from './event'

export type PendingEvent = { actor: EventActor; draft: EventDraft }

/** The columns of `AuditEvent`. */
export type EventRow = {
  chain: string
  seq: number
  at: string
  type: string
  actorId: string | null
  toolId: string | null
  outcome: string | null
  line: string
}

/** Numbers events and links them after `from`. A line's hash covers its own text up to `,"hash":`. */
export function linkEvents(
  chain: string,
  from: Head,
  events: PendingEvent[],
  now: Date,
): { rows: EventRow[]; to: Head } {
  const at = now.toISOString()
  let { seq, head } = from
  const rows = events.map(({ actor, draft }) => {
    const { type, ...fields } = draft
    const covered = JSON.stringify({ seq: ++seq, chain, at, type, actor, ...fields, prev: head }).slice(0, -1)
    head = digest('sha256', covered)
    const { toolId = null, outcome = null } = fields as { toolId?: string | null; outcome?: string }
    return { chain, seq, at, type, actorId: actor.id ?? null, toolId, outcome, line: `${covered},"hash":"${head}"}` }
  })
  return { rows, to: { seq, head } }
}
