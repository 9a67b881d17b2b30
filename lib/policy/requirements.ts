import {
  assessedRadius,
  openFindings,
  type RevisionRecord,
  type Signer,
  type ToolRecord,
} from '@/lib/catalog/tool-record'
import { isAlarming } from '@/lib/catalog/tool-state'
import { bareHost } from './bare-host'
import type { Policy } from './policy'

export const DAY_MS = 86_400_000

/** The name under which the policy acts by itself. */
export const POLICY_SIGNER = 'policy'

export type Requirement = {
  id:
    | 'uncontradicted'
    | 'permitted-names'
    | 'served-name'
    | 'not-author'
    | 'not-owner'
    | 'new-signer'
    | 'note'
    | 'bulk'
    | 'approvals'
  met: boolean
  text: string
}

export type Attempt = {
  /** Null when the policy itself approves. */
  reviewerId: string | null
  note: string | null
  bulk: boolean
  /** Those whose approvals of this revision count so far. */
  signers: Signer[]
}

/** All that an approval of the newest revision needs. The server decides by this list, and the screen shows it. */
export function requirements(
  tool: ToolRecord,
  policy: Policy,
  { reviewerId, note, bulk, signers }: Attempt,
): Requirement[] {
  const { report, author, standing } = tool.newest
  const verdicts = Object.values(report.claims).map((claim) => claim.verdict)
  const radius = assessedRadius(tool, tool.newest, policy)
  const forbidden = forbiddenNames(tool.newest, policy)
  const needed = policy.approvals[radius]
  const given = signers.length

  const list: Requirement[] = [
    { id: 'uncontradicted', met: !verdicts.includes('contradicted'), text: 'no contradicted claim' },
  ]
  const bar = (id: Requirement['id'], barred: boolean, text: string) => barred && list.push({ id, met: false, text })
  bar('permitted-names', forbidden.length > 0, `no use of ${forbidden.join(', ')}, which the policy forbids`)
  bar('served-name', tool.kind !== 'imported' && tool.servedName === null, 'a served name that no other tool has')
  bar('not-author', author?.kind === 'person' && author.id === reviewerId, 'a reviewer other than its author')
  bar(
    'not-owner',
    !policy.ownerMayApprove && author?.owner?.id === reviewerId,
    "a reviewer other than its token's owner",
  )
  bar(
    'new-signer',
    // If the policy has come to need fewer, one who has approved may finish.
    given < needed && signers.some((signer) => signer.id === reviewerId),
    'another reviewer: you have approved it already',
  )
  bar('bulk', bulk && isAlarming(tool.reason), 'a decision of its own, after a breach or tampering')
  bar('bulk', bulk && standing !== null, `a decision of its own, as it was ${standing}`)
  bar('bulk', bulk && verdicts.includes('unproven'), 'a decision of its own, as a claim is unproven')
  bar(
    'bulk',
    bulk && openFindings(tool.newest).some(({ severity }) => severity === 'high'),
    'a decision of its own, as it has a high finding',
  )
  bar(
    'bulk',
    bulk && radius === 'critical' && !policy.bulkMayApproveCritical,
    'a decision of its own, as its radius is critical',
  )
  if (verdicts.includes('unproven') && !bulk)
    list.push({ id: 'note', met: Boolean(note), text: 'a note, as a claim is unproven' })
  list.push({
    id: 'approvals',
    met: given >= needed,
    text: needed === 1 ? '1 approval' : `${needed} approvals (${given} given)`,
  })
  return list
}

export function isAboutReviewer({ id }: Requirement): boolean {
  return id === 'not-author' || id === 'not-owner'
}

/** Whether the policy approves the waiting revision by itself, now. */
export function approvesItself(tool: ToolRecord, policy: Policy, now: Date): boolean {
  return (
    policy.autoApproveAfterMinutes !== null &&
    // What a breach or an expiry took out of service goes back to a person, patched or not.
    (tool.reason === 'new' || (tool.reason === 'changed' && tool.live !== null)) &&
    Number(now) - Number(tool.waitingSince) >= policy.autoApproveAfterMinutes * 60_000 &&
    policyMayStandIn(tool, tool.newest, policy)
  )
}

/** The policy counts as one approval, so it never gets around the two-person rule. */
function policyMayStandIn(tool: ToolRecord, revision: RevisionRecord, policy: Policy): boolean {
  const { claims, findings } = revision.report
  return (
    assessedRadius(tool, revision, policy) === 'low' &&
    policy.approvals.low === 1 &&
    Object.values(claims).every((claim) => claim.verdict === 'proven') &&
    findings.every((finding) => finding.severity === 'low')
  )
}

/** Approvals given at or before this time have expired by `now`. */
export function approvedBefore({ approvalDays }: Policy, now: Date): Date | null {
  return approvalDays === null ? null : new Date(now.getTime() - approvalDays * DAY_MS)
}

export function expiryOf({ approval }: Pick<ToolRecord, 'approval'>, policy: Policy): Date | null {
  return approval && policy.approvalDays !== null
    ? new Date(Date.parse(approval.at) + policy.approvalDays * DAY_MS)
    : null
}

export type Lapse = { reason: 'expired' | 'policy' | 'rejudged'; detail: string }

/** Why the standing sign-off no longer holds, or null if it does. */
export function lapseOf(tool: ToolRecord, policy: Policy, now: Date): Lapse | null {
  const { live, approval } = tool
  if (!live || !approval) return null
  if (Object.values(live.report.claims).some((claim) => claim.verdict === 'contradicted')) {
    return { reason: 'rejudged', detail: 'a newer analysis contradicts one of its claims' }
  }
  const expiry = expiryOf(tool, policy)
  if (expiry && expiry <= now) return { reason: 'expired', detail: 'its approval expired' }
  const forbidden = forbiddenNames(live, policy)
  if (forbidden.length > 0) return { reason: 'policy', detail: `the policy forbids ${forbidden.join(', ')}` }

  if (approval.signers.some(({ id, name }) => id === null && name === POLICY_SIGNER)) {
    const detail = 'it no longer qualifies for automatic approval'
    return policyMayStandIn(tool, live, policy) ? null : { reason: 'policy', detail }
  }
  const radius = assessedRadius(tool, live, policy)
  const enough = approval.signers.filter((signer) => counts(signer, policy)).length >= policy.approvals[radius]
  return enough ? null : { reason: 'policy', detail: `it lacks the approvals that a ${radius} radius needs` }
}

export function counts(signer: Signer, policy: Policy): boolean {
  return policy.ownerMayApprove || !signer.ownToken
}

function forbiddenNames({ allowed, report }: RevisionRecord, policy: Policy): string[] {
  const collections = [...allowed.collections, ...report.reach.collections.map(({ name }) => name)]
  const hosts = [...allowed.hosts, ...report.reach.hosts.flatMap(({ name }) => name ?? [])].map(bareHost)
  return [
    ...policy.forbiddenCollections.filter((name) => collections.includes(name)),
    ...policy.forbiddenHosts.filter((name) => hosts.includes(name)),
  ]
}
