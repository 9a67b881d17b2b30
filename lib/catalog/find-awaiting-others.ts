import { sql } from '@/lib/db/db'
import { RADII, type Radius } from '@/lib/definition/radius'
import { approvedBefore } from '@/lib/policy/requirements'
import type { TenantIndex } from './index/catalog-index'

/** The waiting tools that this person has approved, and that still need someone else. */
export async function findAwaitingOthersUnchecked(
  indexes: Map<string, TenantIndex>,
  personId: string,
): Promise<Set<string>> {
  const now = new Date()
  const candidates = [...indexes.values()].flatMap(({ state: { policy }, entries }) => {
    if (RADII.every((radius) => policy.approvals[radius] === 1)) return []
    const since = approvedBefore(policy, now) ?? new Date(0)
    // An approval that is not the last one touches the tool without restarting its wait.
    return [...entries.values()]
      .filter(({ status, updated, waiting }) => status === 'quarantined' && updated > waiting)
      .map(({ id, radius }) => ({ id, since, needed: policy.approvals[RADII[radius] as Radius] }))
  })
  if (candidates.length === 0) return new Set()
  const rows = await sql<{ id: string }>(
    `SELECT t.id FROM json_to_recordset($1::json) AS candidate(id text, since timestamptz, needed int)
     JOIN "Tool" t USING (id) JOIN "Review" r ON r."toolId" = t.id AND r.hash = t.hash AND r.round = t.round
     WHERE decision = 'approve' AND r."createdAt" > since
     GROUP BY t.id, needed HAVING bool_or("reviewerId" = $2) AND count(DISTINCT "reviewerId") < needed`,
    [JSON.stringify(candidates), personId],
  )
  return new Set(rows.map(({ id }) => id))
}
