import type { Verdict } from '@/lib/analysis/report'
import type { ClaimName } from '@/lib/definition/definition'
import type { Policy, Rules } from '@/lib/policy/policy'
import { type AboutTool, because, short } from './event-parts'

export type Seen = { radius: string; verdicts: Record<ClaimName, Verdict>; findings: string[] }

type Decision = AboutTool & { note: string | null; bulk: boolean; twin?: true; seen: Seen }

const decided = (verb: string, e: Decision) =>
  `${verb} ${e.tool} (${short(e.revisionHash)})${e.bulk ? ' in bulk' : e.twin ? ', having read it in another tenant' : ''}`

export const reviewEvents = {
  /** `earlierSeqs` are the other people's approvals that this one completes. */
  'tool.approved': (e: Decision & { live: boolean; ownToken: boolean; earlierSeqs?: number[] }) =>
    `${decided('approved', e)}${e.ownToken ? ', written by their own token' : ''}${e.live ? '' : ', which needs more approvals'}${because(e.note)}`,
  'tool.rejected': (e: Decision & { liveHash: string | null }) => `${decided('rejected', e)}${because(e.note)}`,
  'tool.revoked': (e: Decision) => `${decided('revoked', e)}${because(e.note)}`,
  'tool.parked': (e: Decision) => `${decided('parked', e)}${because(e.note)}`,
  'tool.unparked': (e: Decision) => `${decided('unparked', e)}${because(e.note)}`,
  'tool.assessed': (e: AboutTool & { from: string; to: string; inForce: boolean; note: string }) =>
    `assessed ${e.tool} as ${e.to}, from ${e.from}${e.inForce ? '' : ', which needs more reviewers'}${because(e.note)}`,
  'finding.waived': (e: AboutTool & { rule: string; note: string }) =>
    `waived ${e.rule} on ${e.tool} (${short(e.revisionHash)})${because(e.note)}`,
  'tool.commented': (e: AboutTool & { text: string }) =>
    `commented on ${e.tool} (${short(e.revisionHash)})${because(e.text)}`,
  'tool.expiring': (e: AboutTool & { expiresAt: string }) =>
    `warned that the approval of ${e.tool} expires on ${e.expiresAt.slice(0, 10)}`,
  'tools.rejudged': (e: { revisions: number; judgeVersion: number }) =>
    `judged ${e.revisions} revisions again, with version ${e.judgeVersion}`,
  'policy.saved': (_: { rules: Rules; policy: Policy }) => 'saved the policy',
  'policy.inherited': (_: { policy: Policy }) => "changed the instance's policy, and with it this tenant's",
}
