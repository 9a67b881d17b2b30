import type { Head } from '../chain'
import type { AuditEvent } from '../event'
import { loadStart } from '../prune/pruning'
import { readRowsUnchecked, type StoredRow } from '../read-rows'
import { ChainBreak, checkLink } from '../verify/check-link'

export type WalkOptions = {
  onEvent?: (event: AuditEvent) => void
  /** Awaited after each page. */
  rest?: () => Promise<unknown>
}

/** Checks that the stored events lead from one head to another. Throws a `ChainBreak` if they do not. */
export async function walkTo(chain: string, from: Head, to: Head, options: WalkOptions = {}): Promise<void> {
  let reached = from
  try {
    for await (const rows of readRowsUnchecked(chain, from.seq, to.seq)) {
      for (const row of rows) {
        const next = checkLink(row.line, chain, reached)
        const event = checkColumns(row, next.seq)
        options.onEvent?.(event)
        reached = next
      }
      await options.rest?.()
    }
    if (reached.seq < to.seq) throw new ChainBreak(reached.seq + 1, `Event ${reached.seq + 1} is missing.`)
  } catch (error) {
    if (!(error instanceof ChainBreak)) throw error
    // Asked only now, because the range may have been pruned while it was being read.
    const start = await loadStart(chain)
    if (start.seq <= reached.seq) throw error
    return start.seq > to.seq ? undefined : walkTo(chain, start, to, options)
  }
  if (reached.head !== to.head)
    throw new ChainBreak(
      from.seq + 1,
      `The log was rewritten at or before event ${to.seq}: it does not end in its known hash.`,
    )
}

/** Filters read the columns, so an edit to one would hide an event as well as deleting it would. */
function checkColumns(row: StoredRow, seq: number): AuditEvent {
  try {
    const event: AuditEvent & { toolId?: string | null; outcome?: string } = JSON.parse(row.line)
    if (
      Number(row.seq) === seq &&
      row.at === Date.parse(event.at) &&
      row.type === event.type &&
      row.actorId === (event.actor.id ?? null) &&
      row.toolId === (event.toolId ?? null) &&
      row.outcome === (event.outcome ?? null)
    )
      return event
  } catch {}
  throw new ChainBreak(seq, `Event ${seq} was altered: its columns do not match its text.`)
}
