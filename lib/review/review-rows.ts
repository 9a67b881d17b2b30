import { randomUUID } from 'node:crypto'
import type { Change } from '@/lib/audit/change'
import type { Seen } from '@/lib/audit/events/review-events'
import { assessedRadius, openFindings, type Signer, type ToolRecord } from '@/lib/catalog/tool-record'
import type { Db } from '@/lib/db/db'
import type { Review } from '@/lib/db/generated/client'
import { CLAIMS } from '@/lib/definition/definition'
import type { Policy } from '@/lib/policy/policy'
import { mac, sameSecret } from '@/lib/runtime/keys'

export function seenOf(tool: ToolRecord, policy: Policy): Seen {
  const { claims } = tool.newest.report
  return {
    radius: assessedRadius(tool, tool.newest, policy),
    verdicts: Object.fromEntries(CLAIMS.map((name) => [name, claims[name].verdict])) as Seen['verdicts'],
    findings: [...new Set(openFindings(tool.newest).map(({ rule }) => rule))],
  }
}

type Given = Pick<Review, 'decision' | 'note'> & {
  eventSeq: number
  seen: Seen
  hash?: string
  subject?: string
  bulk?: boolean
}

/** The row for a decision on a tool as it stands before the decision is applied. */
export function reviewRow(
  { actor, now }: Change,
  tool: ToolRecord,
  { eventSeq, seen, hash = tool.hash, subject, bulk = false, ...given }: Given,
): Review {
  const row = {
    ...given,
    id: randomUUID(),
    tenant: tool.tenant,
    toolId: tool.id,
    hash,
    round: tool.round,
    subject: subject ?? null,
    reviewerId: actor.kind === 'person' ? actor.id : null,
    reviewerName: actor.kind === 'person' ? actor.email : actor.name,
    bulk,
    seen: JSON.stringify(seen),
    waited: tool.waitingSince && Math.round((Number(now) - Number(tool.waitingSince)) / 1000),
    eventSeq: BigInt(eventSeq),
    createdAt: now,
  }
  return { ...row, mac: reviewMac(row) }
}

// Without it, a row inserted into the database could stand in for the second person.
function reviewMac({ tenant, toolId, hash, round, decision, subject, reviewerId }: Omit<Review, 'mac'>): string {
  return mac('review', JSON.stringify([tenant, toolId, hash, round, decision, subject, reviewerId]))
}

/** By tool id: those who have made this decision on the newest revision in the current round. */
export async function loadSignersUnchecked(
  db: Db,
  tools: ToolRecord[],
  decision = 'approve',
  subject: string | null = null,
): Promise<Map<string, Signer[]>> {
  const byId = new Map(tools.map((tool) => [tool.id, tool]))
  const signers = new Map(tools.map((tool): [string, Signer[]] => [tool.id, []]))
  const rows = await db.review.findMany({
    where: { toolId: { in: [...byId.keys()] }, decision, subject },
    orderBy: { eventSeq: 'asc' },
  })
  for (const row of rows) {
    const [tool, list] = [byId.get(row.toolId), signers.get(row.toolId)]
    if (!tool || !list || row.hash !== tool.hash || row.round !== tool.round || !sameSecret(row.mac, reviewMac(row)))
      continue
    if (!list.some(({ id }) => id === row.reviewerId)) list.push(signerOf(tool, row))
  }
  return signers
}

export function signerOf(
  tool: ToolRecord,
  { reviewerId, reviewerName }: Pick<Review, 'reviewerId' | 'reviewerName'>,
): Signer {
  return { id: reviewerId, name: reviewerName, ownToken: tool.newest.author?.owner?.id === reviewerId }
}
