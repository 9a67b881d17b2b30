import type { Entry, Refusal } from '@/lib/definition/read-foreign-tool'

export type Changes = { added: number; changed: number; unchanged: number; removed: number; refused: Refusal[] }

/** The fields of the one event that sums up an import or a sync. `waiting` counts the tools that it put in the queue. */
export type Summary = Omit<Changes, 'refused'> & {
  source: string
  changeSetId: string
  refused: number
  waiting: number
}

/** What a file or an upstream says that a source's tools are. */
export type Listing = {
  tenant: string
  source: string
  /** It is called again if another import or sync of the source gets in first. */
  entries(): Entry[] | Promise<Entry[]>
  /** Whether a tool that is left out has been removed. A stored tool never has. */
  complete: boolean
  /** For an upstream: the name under which a tool should be served. */
  servedName?(name: string): string
}

export function describeSummary({
  added,
  changed,
  removed,
  refused,
  unchanged,
}: Record<keyof Changes, number>): string {
  const counts = Object.entries({ added, changed, removed, refused, unchanged }).filter(([, count]) => count > 0)
  return counts.map(([what, count]) => `${count.toLocaleString('en')} ${what}`).join(', ') || 'no tools'
}
