import { sql } from '@/lib/db/db'
import type { AuditEvent } from '../event'
import { ownHash } from '../verify/check-link'
import { placeKey } from './unfinished-calls'

type Place = { chain: string; seq: number }
type Approval = Extract<AuditEvent, { type: 'tool.approved' }>

const approvalOf = (event: AuditEvent): Place[] =>
  'approvalSeq' in event ? [{ chain: event.chain, seq: event.approvalSeq }] : []
const earlierOf = ({ chain, earlierSeqs = [] }: Approval): Place[] => earlierSeqs.map((seq) => ({ chain, seq }))

/** For each call among the events: the reviewers whose approvals made its revision live, as the log tells it. */
export async function findApprovers(events: AuditEvent[]): Promise<(event: AuditEvent) => string[]> {
  const last = await loadApprovals(events.flatMap(approvalOf))
  const earlier = await loadApprovals(last.flatMap(earlierOf))
  const byPlace = new Map([...last, ...earlier].map((approval) => [placeKey(approval), approval]))
  const at = (place: Place) => byPlace.get(placeKey(place)) ?? []
  return (event) =>
    approvalOf(event)
      .flatMap(at)
      .flatMap((approval) => [...earlierOf(approval).flatMap(at), approval])
      .map(({ actor }) => actor.name)
}

async function loadApprovals(places: Place[]): Promise<Approval[]> {
  if (places.length === 0) return []
  const rows = await sql<{ line: string | null }>(
    `SELECT (SELECT line FROM "AuditEvent" WHERE chain = w.chain AND seq = w.seq)
     FROM (SELECT DISTINCT * FROM json_to_recordset($1) AS given(chain text, seq bigint)) w`,
    [JSON.stringify(places)],
  )
  return rows
    .flatMap(({ line }): AuditEvent[] => (line && ownHash(line) ? [JSON.parse(line)] : []))
    .filter((event) => event.type === 'tool.approved')
}
