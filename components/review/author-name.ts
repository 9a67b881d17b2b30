import type { EventActor } from '@/lib/audit/event'

/** Where a revision came from, as a phrase. */
export function authorName(author: EventActor | null, source: string | null): string {
  if (!author) return source ? `from ${source}` : 'without an author'
  return author.owner ? `by token “${author.name}” of ${author.owner.name}` : `by ${author.name}`
}
