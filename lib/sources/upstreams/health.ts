import { type Actor, system } from '@/lib/access/actor'
import { change } from '@/lib/audit/change'
import { sql } from '@/lib/db/db'
import { log } from '@/lib/runtime/log'
import type { Upstream, UpstreamKey } from './upstream'

// The database's clock decides, so that replicas agree.
const OVERDUE = `s."staleAt" IS NULL AND coalesce(u."syncedAt", s."createdAt") < now() - interval '5 minutes'`

export async function noteGoodSync(
  actor: Actor,
  { tenant, name, revision }: Upstream,
  protocol: string,
): Promise<void> {
  const [row] = await sql<{ stale: boolean }>(
    `UPDATE "Upstream" u SET "syncedAt" = now(), failure = NULL, protocol = $4 FROM "Source" s
     WHERE (u.tenant, u.name, u.revision) = ($1, $2, $3) AND (s.tenant, s.name) = ($1, $2)
     RETURNING s."staleAt" IS NOT NULL AS stale`,
    [tenant, name, revision, protocol],
  )
  if (!row?.stale) return
  await change(actor, tenant, async ({ db, record }) => {
    const { count } = await db.source.updateMany({
      where: { tenant, name, staleAt: { not: null } },
      data: { staleAt: null },
    })
    if (count > 0) record({ type: 'upstream.recovered', source: name })
  })
}

export async function noteFailure(
  { tenant, name, revision }: UpstreamKey & { revision: string },
  failure: string,
): Promise<void> {
  const news = await sql(
    `UPDATE "Upstream" SET failure = $4
     WHERE (tenant, name, revision) = ($1, $2, $3) AND failure IS DISTINCT FROM $4 RETURNING name`,
    [tenant, name, revision, failure],
  )
  if (news.length > 0) log.warn({ tenant, source: name }, failure)
}

/** Stops serving the upstreams that have gone five minutes without a good sync: their tools may have changed unseen. */
export async function markStaleUpstreams(): Promise<void> {
  const overdue = await sql<UpstreamKey>(
    `SELECT tenant, name FROM "Upstream" u JOIN "Source" s USING (tenant, name) WHERE ${OVERDUE}`,
  )
  for (const { tenant, name } of overdue) {
    await change(system('sync'), tenant, async ({ db, record }) => {
      const [marked] = await db.$queryRawUnsafe<{ failure: string | null }[]>(
        `UPDATE "Source" s SET "staleAt" = now() FROM "Upstream" u
         WHERE (s.tenant, s.name) = ($1, $2) AND (u.tenant, u.name) = ($1, $2) AND ${OVERDUE} RETURNING u.failure`,
        tenant,
        name,
      )
      if (marked) record({ type: 'upstream.stale', source: name, failure: marked.failure })
    })
  }
}
