import { type Actor, can, personOf } from '@/lib/access/actor'
import { getReview, type ReviewView } from '@/lib/review/get-review'
import { type Comparison, compareRevisions } from './changes/compare-revisions'
import { layOutSource, type SourceRow } from './source/lay-out-source'

export type Screen = Omit<ReviewView, 'changes'> & {
  rows: SourceRow[] | null
  changes: (Comparison & { sinceApproved: boolean }) | null
  /** What changed since the revision that this reviewer had on screen, if anything did. */
  sinceRead: Comparison | null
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
  const wroteIt = (tool.author?.owner ?? tool.author)?.id === personOf(actor)?.id
  return {
    ...view,
    mayTry: may.decide || (wroteIt && can(actor, 'tool.author', tool.tenant)),
    rows: source === undefined ? null : layOutSource(source),
    changes: changes && { ...compareRevisions(changes.since, shown), sinceApproved: changes.sinceApproved },
    sinceRead: read && read !== shown.hash ? compareRevisions((await getReview(actor, id, read)).shown, shown) : null,
  }
}
