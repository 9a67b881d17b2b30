import { db } from '@/lib/db/db'
import { approvalAfter, type Decision, pausesOf, readDecisionsUnchecked } from '../decisions'
import { describeEvent } from '../event'
import type { Seen } from '../events/review-events'

export type Moment = { seq: number; at: string; sentence: string }

export type SignOff = {
  seq: number
  at: string
  by: string
  note: string | null
  bulk: boolean
  ownToken: boolean
  seen: Seen
}

/** The time for which one approval of one revision stood. */
export type Span = {
  toolId: string
  tool: string
  hash: string
  approvals: SignOff[]
  start: Moment
  end: Moment | null
}

/** The time for which a tenant, source or tool was not served though its approvals stood. */
export type Pause = { start: Moment; end: Moment | null }

const momentOf = (event: Decision): Moment => ({ seq: event.seq, at: event.at, sentence: describeEvent(event) })

/** A tenant's history as its log tells it. Pauses are keyed as `pausesOf` names their subjects. */
export async function replayDecisions(
  tenant: string,
  through: number | undefined,
): Promise<{ spans: Span[]; pauses: Map<string, Pause[]> }> {
  const spans: Span[] = []
  const pauses = new Map<string, Pause[]>()
  const standing = new Map<string, Span>()
  const gathered = new Map<number, SignOff>()

  for await (const event of readDecisionsUnchecked(db(), tenant, 0, through)) {
    const pause = pausesOf(event)
    for (const subject of pause?.subjects ?? []) {
      const earlier = pauses.get(subject) ?? []
      const open = earlier.at(-1)?.end === null ? earlier.at(-1) : undefined
      if (pause?.begins && !open) earlier.push({ start: momentOf(event), end: null })
      if (!pause?.begins && open) open.end = momentOf(event)
      pauses.set(subject, earlier)
    }
    if (pause || !('toolId' in event)) continue

    const { toolId, tool, revisionHash: hash } = event
    const former = standing.get(toolId)
    if (former && approvalAfter(event) !== 'unchanged') {
      former.end = momentOf(event)
      standing.delete(toolId)
    }
    if (event.type !== 'tool.approved') continue
    const { seq, at, actor, note, bulk, ownToken, seen, earlierSeqs = [] } = event
    const signOff = { seq, at, by: actor.name, note, bulk, ownToken, seen }
    if (event.live) {
      const approvals = [...earlierSeqs.flatMap((earlier) => gathered.get(earlier) ?? []), signOff]
      const span = { toolId, tool, hash, approvals, start: momentOf(event), end: null }
      spans.push(span)
      standing.set(toolId, span)
    } else gathered.set(seq, signOff)
  }
  return { spans, pauses }
}
