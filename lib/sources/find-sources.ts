import { type Actor, can } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { existingTenant } from '@/lib/access/existing-tenant'
import { sql } from '@/lib/db/db'
import { notFound } from '@/lib/runtime/app-error'
import { findTenants } from '@/lib/tenants/find-tenants'
import { sourceName } from './source-name'
import type { Outline } from './upstreams/upstream'

/** An upstream that is `failing` is still served until it is `stale`. An import is `ok` unless it is suspended. */
export type Health = 'ok' | 'failing' | 'stale' | 'signed-out' | 'suspended'

export type SourceView = {
  tenant: string
  name: string
  kind: 'import' | 'upstream'
  ownerId: string | null
  health: Health
  /** The last good sync, or the last import that changed something. */
  syncedAt: string | null
  /** `tools` leaves out the retired. `held` tools wait for a served name that another tool has. */
  counts: Record<'tools' | 'waiting' | 'approved' | 'parked' | 'held', number>
  upstream: (Outline & { protocol: string | null; failure: string | null }) | null
}

type Row = Pick<SourceView, 'tenant' | 'name' | 'kind' | 'ownerId' | 'counts'> &
  Record<'suspendedAt' | 'staleAt' | 'signedInAt' | 'syncedAt', Date | null> &
  Record<'outline' | 'protocol' | 'failure', string | null>

/** The sources of one tenant, or of all that the actor may read. */
export async function findSources(actor: Actor, tenant?: string): Promise<SourceView[]> {
  if (tenant !== undefined) authorize(actor, 'catalog.read', tenant)
  const slugs =
    tenant === undefined ? (await findTenants(actor)).map(({ slug }) => slug) : [await existingTenant(tenant)]
  return loadSources(
    slugs.filter((slug) => can(actor, 'catalog.read', slug)),
    null,
  )
}

export async function getSource(actor: Actor, tenant: string, name: string): Promise<SourceView> {
  authorize(actor, 'catalog.read', tenant)
  const [source] = sourceName.safeParse(name).success ? await loadSources([tenant], name) : []
  if (!source) throw notFound('source')
  return source
}

async function loadSources(tenants: string[], name: string | null): Promise<SourceView[]> {
  const rows = await sql<Row>(
    `SELECT s.tenant, s.name, s.kind, s."ownerId", s."suspendedAt", s."staleAt", u."signedInAt", u.outline, u.protocol, u.failure,
       CASE WHEN s.kind = 'upstream' THEN u."syncedAt"
         ELSE (SELECT max("createdAt") FROM "ChangeSet" c WHERE (c.tenant, c.source) = (s.tenant, s.name)) END AS "syncedAt",
       (SELECT json_build_object(
           'tools', count(*),
           'waiting', count(*) FILTER (WHERE status = 'quarantined'),
           'approved', count(*) FILTER (WHERE status = 'approved'),
           'parked', count(*) FILTER (WHERE status = 'parked'),
           'held', count(*) FILTER (WHERE t.kind = 'upstream' AND "servedName" IS NULL))
         FROM "Tool" t WHERE (t.tenant, t.source) = (s.tenant, s.name) AND status <> 'retired') AS counts
     FROM "Source" s LEFT JOIN "Upstream" u USING (tenant, name)
     WHERE s.tenant = ANY($1) AND ($2::text IS NULL OR s.name = $2) ORDER BY s.tenant, s.name`,
    [tenants, name],
  )
  return rows.map((row) => {
    const { tenant, name, kind, ownerId, counts, protocol, failure } = row
    const outline: Outline | null = JSON.parse(row.outline ?? 'null')
    const upstream = outline && { ...outline, protocol, failure }
    const syncedAt = row.syncedAt?.toISOString() ?? null
    return { tenant, name, kind, ownerId, health: healthOf(row, outline), syncedAt, counts, upstream }
  })
}

function healthOf({ suspendedAt, staleAt, signedInAt, failure }: Row, outline: Outline | null): Health {
  if (suspendedAt) return 'suspended'
  if (outline?.oauth && !signedInAt) return 'signed-out'
  return staleAt ? 'stale' : failure ? 'failing' : 'ok'
}
