import type { Change } from '@/lib/audit/change'
import { saveJudgements, saveTools } from '@/lib/catalog/save-tools'
import { about, applyEvent, currentRevisions, type ToolRecord } from '@/lib/catalog/tool-record'
import type { Reason } from '@/lib/catalog/tool-state'
import type { Review } from '@/lib/db/generated/client'
import { loadPolicyUnchecked } from '@/lib/policy/load-policy'
import type { Policy } from '@/lib/policy/policy'
import { isAboutReviewer, requirements } from '@/lib/policy/requirements'
import { AppError } from '@/lib/runtime/app-error'
import { approvalMac } from './approval'
import { staleHash } from './check-reviewer'
import { loadVotesUnchecked, reviewRow, seenOf, signerOf, type Vote } from './review-rows'

export const DECISIONS = ['approve', 'reject', 'revoke', 'park', 'unpark'] as const
export type Decision = (typeof DECISIONS)[number]

/** `twin` marks a decision that was made while reading the same content in another tenant. */
export type Ruling = { decision: Decision; note: string | null; bulk: boolean; twin?: true }

/** A tool that was decided on, or is back for a breach or a lapse, has a story that another tenant's screen does not show. */
export const TWIN_REASONS: Reason[] = ['new', 'changed', 'restored']

/** Makes one decision on each tool, at the hash named for it. Returns the refusals, by tool id; the rest are stored. */
export async function applyDecisions(
  change: Change,
  items: { tool: ToolRecord; hash: string }[],
  ruling: Ruling,
): Promise<Map<string, AppError>> {
  const { db } = change
  const policy = await loadPolicyUnchecked(db, change.chain)
  const votes = await loadVotesUnchecked(db, ruling.decision === 'approve' ? items.map(({ tool }) => tool) : [], policy)
  const refusals = new Map<string, AppError>()
  const [reviews, decided]: [Review[], ToolRecord[]] = [[], []]
  const formerlyLive = items.flatMap(({ tool }) =>
    tool.live && tool.live !== tool.newest ? [{ toolId: tool.id, revision: tool.live }] : [],
  )

  for (const { tool, hash } of items) {
    const earlier = votes.get(tool.id) ?? []
    const refusal =
      (await checkHash(change, tool, hash, ruling.decision)) ??
      checkStatus(tool, ruling) ??
      checkPolicy(change, tool, policy, ruling, earlier)
    if (refusal) refusals.set(tool.id, refusal)
    else {
      reviews.push(
        ruling.decision === 'approve'
          ? approve(change, tool, policy, ruling, earlier)
          : withhold(change, tool, policy, ruling),
      )
      decided.push(tool)
    }
  }
  await db.review.createMany({ data: reviews })
  await saveTools(change, decided)
  if (ruling.decision === 'revoke') await saveJudgements(change, formerlyLive)
  return refusals
}

async function checkHash({ db }: Change, tool: ToolRecord, hash: string, decision: Decision): Promise<AppError | null> {
  if (hash === tool.hash) return null
  // A patch must not be able to dodge a revocation.
  const anyOfItsOwn = decision === 'revoke' && (await db.revision.count({ where: { toolId: tool.id, hash } })) > 0
  return anyOfItsOwn ? null : staleHash(tool)
}

function checkStatus({ name, status, reason }: ToolRecord, { decision, twin }: Ruling): AppError | null {
  if (decision === 'revoke') return null
  if (twin && !(reason && TWIN_REASONS.includes(reason)))
    return new AppError('conflict', `${name} has a history of its own in this tenant. Decide on it there.`)
  if (status === 'retired') return new AppError('conflict', `${name} is retired, so there is nothing to ${decision}.`)
  if (decision === 'unpark') return status === 'parked' ? null : new AppError('conflict', `${name} is not parked.`)
  return status === 'parked' ? new AppError('conflict', `${name} is parked. Take it out first.`) : null
}

function checkPolicy(
  { actor }: Change,
  tool: ToolRecord,
  policy: Policy,
  { decision, note, bulk }: Ruling,
  earlier: Vote[],
): AppError | null {
  if (decision !== 'approve') return null
  const reviewerId = actor.kind === 'person' ? actor.id : null
  const signers = earlier.map(({ signer }) => signer)
  const unmet = requirements(tool, policy, { reviewerId, note, bulk, signers }).filter(
    ({ id, met }) => !met && id !== 'approvals',
  )
  if (unmet.length === 0) return null
  const wrongPerson = unmet.some(isAboutReviewer)
  return new AppError(
    wrongPerson ? 'forbidden' : 'policy_unmet',
    `Approving ${tool.name} needs ${unmet.map(({ text }) => text).join('; ')}.`,
  )
}

function approve(
  change: Change,
  tool: ToolRecord,
  policy: Policy,
  { note, bulk, twin }: Ruling,
  earlier: Vote[],
): Review {
  const { actor, now } = change
  const seen = seenOf(tool, policy)
  const signer = signerOf(
    tool,
    actor.kind === 'person'
      ? { reviewerId: actor.id, reviewerName: actor.email }
      : { reviewerId: null, reviewerName: actor.name },
  )
  const others = earlier.filter((vote) => vote.signer.id !== signer.id)
  const signers = [...others.map((vote) => vote.signer), signer]
  const live =
    actor.kind === 'system' ||
    requirements(tool, policy, { reviewerId: null, note, bulk, signers }).some(
      ({ id, met }) => id === 'approvals' && met,
    )
  const seq = change.record({
    type: 'tool.approved',
    ...about(tool),
    note,
    bulk,
    twin,
    seen,
    live,
    ownToken: signer.ownToken,
    earlierSeqs: live && others.length > 0 ? others.map((vote) => vote.seq) : undefined,
  })
  const row = reviewRow(change, tool, { decision: 'approve', note, bulk, seen, eventSeq: seq })
  if (live) {
    tool.newest.standing = null
    tool.lastApprovedHash = tool.hash
    applyEvent(tool, { type: 'approve' }, now)
    const approval = { at: now.toISOString(), seq, signers }
    tool.approval = { ...approval, mac: approvalMac(tool, tool.newest, approval) }
  }
  return row
}

function withhold(change: Change, tool: ToolRecord, policy: Policy, { decision, note, bulk, twin }: Ruling): Review {
  const fields = { ...about(tool), note, bulk, twin, seen: seenOf(tool, policy) }
  const before = { ...tool }
  let eventSeq: number
  if (decision === 'reject') {
    tool.newest.standing = 'rejected'
    applyEvent(tool, { type: 'reject' }, change.now)
    eventSeq = change.record({ type: 'tool.rejected', ...fields, liveHash: tool.liveHash })
  } else if (decision === 'revoke') {
    for (const revision of currentRevisions(tool)) revision.standing = 'revoked'
    eventSeq = change.record({ type: 'tool.revoked', ...fields, revisionHash: tool.liveHash ?? tool.hash })
    applyEvent(tool, { type: 'revoke' }, change.now)
  } else {
    applyEvent(
      tool,
      decision === 'park' ? { type: 'park' } : { type: 'unpark', standing: tool.newest.standing },
      change.now,
    )
    eventSeq = change.record({ type: decision === 'park' ? 'tool.parked' : 'tool.unparked', ...fields })
  }
  return reviewRow(change, before, { decision, note, bulk, seen: fields.seen, eventSeq })
}
