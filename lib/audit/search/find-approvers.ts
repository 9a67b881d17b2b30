import { sql } from '@/lib/db/db'
import type { AuditEvent } from '../event'
import { placeKey } from './unfinished-calls'

type Row = { chain: string; seq: string; names: string[] }

/** For each call among the events: the reviewers whose approvals made its revision live. */
export async function findApprovers(events: AuditEvent[]): Promise<(event: AuditEvent) => string[]> {
  const approvalOf = (event: AuditEvent) =>
    'approvalSeq' in event ? [{ chain: event.chain, tool: event.toolId, seq: event.approvalSeq }] : []
  const wanted = events.flatMap(approvalOf)
  if (wanted.length === 0) return () => []
  const rows = await sql<Row>(
    `SELECT chain, seq, array_agg(DISTINCT earlier."reviewerName") AS names
     FROM (SELECT DISTINCT * FROM json_to_recordset($1) AS w(chain text, tool text, seq bigint)) wanted
     JOIN "Review" final ON (final."toolId", final.tenant, final."eventSeq") = (tool, chain, seq)
     JOIN "Review" earlier ON (earlier."toolId", earlier.hash, earlier.round) = (tool, final.hash, final.round)
     WHERE earlier.decision = 'approve' AND earlier."eventSeq" <= seq GROUP BY chain, seq`,
    [JSON.stringify(wanted)],
  )
  const names = new Map(rows.map((row) => [placeKey(row), row.names]))
  return (event) => approvalOf(event).flatMap((approval) => names.get(placeKey(approval)) ?? [])
}
