import type { Actor } from '@/lib/access/actor'
import { flushCalls } from '@/lib/calls/call-log'
import { parseInput } from '@/lib/runtime/parse-input'
import { findChains } from '../chain-access'
import { type AuditEvent, describeEvent } from '../event'
import { eventFilters } from './event-filters'
import { findApprovers } from './find-approvers'
import { selectEventsUnchecked } from './select-events'
import { findUnfinished, placeKey } from './unfinished-calls'

export type FoundEvent = {
  event: AuditEvent
  sentence: string
  /** A call's outcome. It is `unknown` for a start that has no finish. */
  outcome: string | null
  /** For a call: who had signed off the revision that it ran. */
  approvedBy: string[]
}

export type EventPage = { items: FoundEvent[]; nextCursor: string | null }

/** Newest first, over every chain that the actor may read. */
export async function findEvents(actor: Actor, input: unknown): Promise<EventPage> {
  const readable = await findChains(actor)
  const filters = parseInput(eventFilters, input)
  const chains = readable.filter((chain) => [filters.tenant ?? chain].flat().includes(chain))
  await flushCalls()
  const lines = await selectEventsUnchecked(chains, filters)
  const events = lines.slice(0, filters.limit).flatMap(readEvent)
  const [unfinished, approversOf] = [await findUnfinished(events), await findApprovers(events)]

  const items = events.map((event): FoundEvent => {
    const open = unfinished.has(placeKey(event))
    return {
      event,
      sentence: open ? `${sentenceOf(event).slice(0, -1)}: outcome unknown.` : sentenceOf(event),
      outcome: open ? 'unknown' : 'outcome' in event ? event.outcome : null,
      approvedBy: approversOf(event),
    }
  })
  const last = lines.length > filters.limit ? events.at(-1) : undefined
  return {
    // A start that was open at the last checkpoint may have finished since.
    items: items.filter(({ outcome }) => !filters.outcome || outcome === filters.outcome),
    nextCursor: last ? `${Date.parse(last.at)}.${last.seq}.${last.chain}` : null,
  }
}

// A damaged event must not take down the screen on which its alarm is investigated.
function readEvent(line: string): AuditEvent[] {
  try {
    const event: AuditEvent = JSON.parse(line)
    return event.actor.name !== undefined && Date.parse(event.at) && Number.isSafeInteger(event.seq) ? [event] : []
  } catch {
    return []
  }
}

function sentenceOf(event: AuditEvent): string {
  try {
    return describeEvent(event)
  } catch {
    return `This version cannot put this ${event.type} event into words.`
  }
}
