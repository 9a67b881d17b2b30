import { can, type Person } from '@/lib/access/actor'
import type { Query } from '@/lib/api/route'

/** What waits for a reviewer is what waits in the tenants that they review. Others see all that waits. */
export function queueQuery(person: Person): Query {
  const tenants = [...new Set(person.memberships.map(({ tenant }) => tenant))]
  const reviewed = tenants.filter((tenant) => can(person, 'review.decide', tenant))
  const narrowed = reviewed.length > 0 && reviewed.length < tenants.length
  return { status: 'quarantined', forMe: 'true', sort: 'risk', ...(narrowed && { tenant: reviewed }) }
}
