import { type Actor, can, personOf } from '@/lib/access/actor'
import { isAlarming } from '@/lib/catalog/tool-state'
import { getReview, type ReviewView } from '@/lib/review/get-review'
import { type Comparison, compareRevisions } from './changes/compare-revisions'
import { layOutSource, type SourceRow } from './source/lay-out-source'

export type Screen = Omit<ReviewView, 'changes'> & {
  rows: SourceRow[] | null
  changes: (Comparison & { sinceApproved: boolean }) | null
  /** What changed since the revision that this reviewer had on screen, if anything did. */
  sinceRead: Comparison | null
  /** Whether the changes are all that is left to read, because a sign-off that nobody withdrew covers the rest. */
  restApproved: boolean
  mayTry: boolean
}

/** A review with its source laid out and its changes compared, so that the browser needs no parser. */
export async function loadScreen(
  actor: Actor,
  id: string,
  { revision, read }: { revision?: string; read?: string },
): Promise<Screen> {
  const { changes, ...view } = await getReview(actor, id, revision)
  const { shown, tool, may } = view
  const source = shown.definition.handlerFunction
  const isCurrent = shown.hash === tool.hash || shown.hash === tool.liveHash
  const wroteIt = (tool.author?.owner ?? tool.author)?.id === personOf(actor)?.id
  return {
    ...view,
    restApproved: Boolean(changes?.sinceApproved && !changes.since.standing && !isAlarming(tool.reason)),
    mayTry: isCurrent && (may.decide || (wroteIt && can(actor, 'tool.author', tool.tenant))),
    rows: source === undefined ? null : layOutSource(source),
    changes: changes && { ...compareRevisions(changes.since, shown), sinceApproved: changes.sinceApproved },
    sinceRead: read && read !== shown.hash ? compareRevisions((await getReview(actor, id, read)).shown, shown) : null,
  }
}
