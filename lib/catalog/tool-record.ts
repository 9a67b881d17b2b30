import type { Finding, Report } from '@/lib/analysis/report'
import type { EventActor } from '@/lib/audit/event'
import type { AboutTool } from '@/lib/audit/events/event-parts'
import type { Allowed } from '@/lib/definition/definition'
import { type Radius, worse } from '@/lib/definition/radius'
import type { Policy } from '@/lib/policy/policy'
import { isAlarming, type Kind, nextState, type Standing, type ToolEvent, type ToolState } from './tool-state'

/** A revision and what is known of it, without its definition, which is large and loaded apart. */
export type RevisionRecord = {
  hash: string
  number: number
  allowed: Allowed
  author: EventActor | null
  createdAt: Date
  judgeVersion: number
  report: Report
  standing: Standing
  loweredRadius: Radius | null
  waivedRules: string[]
}

/** `id` is null for the policy and for the examples. `ownToken` marks the owner of the token that wrote the revision. */
export type Signer = { id: string | null; name: string; ownToken: boolean }

/** `seq` is the number of the event that made the revision live. `warned` is set once its expiry has been announced. */
export type Approval = { at: string; seq: number; signers: Signer[]; mac: string; warned?: true }

export type ToolRecord = ToolState & {
  id: string
  tenant: string
  kind: Kind
  source: string | null
  name: string
  /** Null for an imported tool, and for one whose name another tool holds. */
  servedName: string | null
  ownerId: string | null
  lastApprovedHash: string | null
  reasonDetail: string | null
  waitingSince: Date | null
  round: number
  revisions: number
  approval: Approval | null
  raisedRadius: Radius | null
  suspendedAt: Date | null
  createdAt: Date
  updatedAt: Date
  newest: RevisionRecord
  /** The same object as `newest` when that is live. */
  live: RevisionRecord | null
}

/** Moves a tool through the state table, in memory. `saveTools` stores the result. */
export function applyEvent(tool: ToolRecord, event: ToolEvent, now: Date, detail: string | null = null): void {
  const next = nextState(tool.kind, tool, event)
  // Approvals that were still being gathered do not outlast a decision or a loss of the live revision.
  if (event.type !== 'revise' || next.liveHash !== tool.liveHash) tool.round++
  if (next.liveHash === null) Object.assign(tool, { live: null, approval: null })
  if (next.liveHash === next.hash) tool.live = tool.newest
  // A stored tool that is renamed answers to its old name for as long as the old revision is live.
  if (tool.kind === 'stored' && (tool.live ?? tool.newest) === tool.newest) tool.servedName = tool.name
  const reasonDetail = detail ?? (isAlarming(next.reason) ? tool.reasonDetail : null)
  Object.assign(tool, next, { reasonDetail, waitingSince: next.status === 'quarantined' ? now : null })
}

/** The radius that drives the queue, the policy and token caps. */
export function assessedRadius(tool: ToolRecord, revision: RevisionRecord, policy: Policy): Radius {
  const assessed = revision.loweredRadius ?? worse(revision.report.radius, tool.raisedRadius)
  return policy.sensitiveCollections.some((name) => mayRead(revision, name)) ? worse(assessed, 'high') : assessed
}

function mayRead({ allowed, report }: RevisionRecord, collection: string): boolean {
  if (!allowed.collections.includes(collection)) return false
  const uses = report.reach.collections.filter(({ name }) => name === collection || name === null)
  // Only an insert reveals nothing: an update returns the document.
  return report.unknowns.length > 0 || uses.some(({ effects }) => effects.some((effect) => effect !== 'write'))
}

export function openFindings({ report, waivedRules }: RevisionRecord): Finding[] {
  return report.findings.filter(({ rule }) => !waivedRules.includes(rule))
}

/** The newest revision, and the live one if that is another. */
export function currentRevisions({ newest, live }: ToolRecord): RevisionRecord[] {
  return live && live !== newest ? [newest, live] : [newest]
}

export function about(tool: ToolRecord, revisionHash = tool.hash): AboutTool {
  return { toolId: tool.id, tool: tool.name, revisionHash }
}
