import { db, sql } from '@/lib/db/db'
import { AppError } from '@/lib/runtime/app-error'
import { markStaleUpstreams, noteFailure } from './health'
import { allLinks, currentLink, dropLink, knownLink, linkKey } from './links'
import type { UpstreamKey } from './upstream'

export const TEND_EVERY_MS = 5000

/** The turn that finds an upstream due comes within the minute. */
export const DUE_AFTER_MS = 60_000 - TEND_EVERY_MS

/** One turn of the timer, on each replica. It waits for no upstream, so a slow one delays no other. */
export async function tendUpstreams(): Promise<void> {
  await markStaleUpstreams()
  await dropOutdatedLinks()
  // Whichever replica moves `dueAt` has the turn.
  const due = await sql<UpstreamKey & { revision: string }>(
    `UPDATE "Upstream" SET "dueAt" = now() + $1 * interval '1 millisecond' WHERE "dueAt" <= now() RETURNING tenant, name, revision`,
    [DUE_AFTER_MS],
  )
  for (const key of due) {
    try {
      ;(await currentLink(key)).tend(true)
    } catch (error) {
      if (!(error instanceof AppError)) throw error
      await noteFailure(key, error.message)
    }
  }
  for (const link of allLinks()) link.tend(false)
}

/** Another replica may have removed an upstream, or replaced its settings. */
async function dropOutdatedLinks(): Promise<void> {
  const links = allLinks()
  if (links.length === 0) return
  const rows = await db().upstream.findMany({ select: { tenant: true, name: true, revision: true } })
  const revisions = new Map(rows.map(({ tenant, name, revision }) => [linkKey(tenant, name), revision]))
  for (const link of links) {
    const { tenant, name, revision } = link.upstream
    const stored = revisions.get(linkKey(tenant, name))
    if (stored !== revision && knownLink(tenant, name) === link)
      void dropLink(tenant, name, { finishCalls: stored !== undefined })
  }
}
