import { randomUUID } from 'node:crypto'
import type { Change } from '@/lib/audit/change'
import type { Seen } from '@/lib/audit/events/review-events'
import { assessedRadius, openFindings, type Signer, type ToolRecord } from '@/lib/catalog/tool-record'
import type { Db } from '@/lib/db/db'
import type { Review } from '@/lib/db/generated/client'
import { CLAIMS } from '@/lib/definition/definition'
import type { Policy } from '@/lib/policy/policy'
import { approvedBefore, counts } from '@/lib/policy/requirements'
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
function reviewMac(row: Omit<Review, 'mac'>): string {
  const { tenant, toolId, hash, round, decision, subject, reviewerId, eventSeq, createdAt } = row
  return mac(
    'review',
    JSON.stringify([tenant, toolId, hash, round, decision, subject, reviewerId, Number(eventSeq), createdAt]),
  )
}

/** `seq` is the event in which it was given. */
export type Vote = { signer: Signer; seq: number }

/** By tool id: the decisions of this kind on the newest revision that still count, one for each person. */
export async function loadVotesUnchecked(
  db: Db,
  tools: ToolRecord[],
  policy: Policy,
  decision = 'approve',
  subject: string | null = null,
): Promise<Map<string, Vote[]>> {
  const byId = new Map(tools.map((tool) => [tool.id, tool]))
  const votes = new Map(tools.map((tool): [string, Vote[]] => [tool.id, []]))
  const createdAt = { gt: approvedBefore(policy, new Date()) ?? undefined }
  const rows = await db.review.findMany({
    where: { toolId: { in: [...byId.keys()] }, decision, subject, createdAt },
    orderBy: { eventSeq: 'asc' },
  })
  for (const row of rows) {
    const [tool, list] = [byId.get(row.toolId), votes.get(row.toolId)]
    if (!tool || !list || row.hash !== tool.hash || row.round !== tool.round || !sameSecret(row.mac, reviewMac(row)))
      continue
    const signer = signerOf(tool, row)
    if (counts(signer, policy) && !list.some((vote) => vote.signer.id === signer.id))
      list.push({ signer, seq: Number(row.eventSeq) })
  }
  return votes
}

export function signerOf(
  tool: ToolRecord,
  { reviewerId, reviewerName }: Pick<Review, 'reviewerId' | 'reviewerName'>,
): Signer {
  return { id: reviewerId, name: reviewerName, ownToken: tool.newest.author?.owner?.id === reviewerId }
}
