import type { Claim, Finding, Reach } from '@/lib/analysis/report'
import type { EventActor } from '@/lib/audit/event'
import type { ClaimName } from '@/lib/definition/definition'
import type { Radius } from '@/lib/definition/radius'
import type { Policy } from '@/lib/policy/policy'
import { expiryOf } from '@/lib/policy/requirements'
import { assessedRadius, type ToolRecord } from './tool-record'
import type { Kind, Reason, Status } from './tool-state'

/** A tool as REST, MCP and the screens give it. Unless a field says otherwise, it is about the newest revision. */
export type Tool = {
  id: string
  tenant: string
  kind: Kind
  source: string | null
  name: string
  servedName: string | null
  title: string | null
  summary: string | null
  status: Status
  hash: string
  liveHash: string | null
  serving: boolean
  /** The emergency stop that holds it, or `stale` while its upstream has gone too long without a good sync. */
  suspendedBy: 'tool' | 'source' | 'tenant' | 'stale' | null
  radius: Radius
  liveRadius: Radius | null
  claims: Record<ClaimName, Claim>
  findings: (Finding & { waived: boolean })[]
  reach: Reach
  revision: number
  author: EventActor | null
  reason: Reason | null
  reasonDetail: string | null
  waitingSince: string | null
  expiresAt: string | null
  updatedAt: string
}

/** What bears on all of a tenant's tools. */
export type TenantState = { policy: Policy; suspended: boolean; suspendedSources: string[]; staleSources: string[] }

export function suspensionOf(
  tool: Pick<ToolRecord, 'suspendedAt' | 'source'>,
  state: TenantState,
): Tool['suspendedBy'] {
  if (tool.suspendedAt) return 'tool'
  if (tool.source !== null && state.suspendedSources.includes(tool.source)) return 'source'
  if (state.suspended) return 'tenant'
  return tool.source !== null && state.staleSources.includes(tool.source) ? 'stale' : null
}

export function isServing(
  tool: Pick<ToolRecord, 'suspendedAt' | 'source' | 'liveHash' | 'kind'>,
  state: TenantState,
): boolean {
  return tool.liveHash !== null && tool.kind !== 'imported' && suspensionOf(tool, state) === null
}

export function toolView(tool: ToolRecord, state: TenantState): Tool {
  const { id, tenant, kind, source, name, servedName, status, hash, liveHash, reason, reasonDetail, newest, live } =
    tool
  const { title, summary, claims, findings, reach } = newest.report
  return {
    ...{ id, tenant, kind, source, name, servedName, title, summary, status, hash, liveHash },
    serving: isServing(tool, state),
    suspendedBy: suspensionOf(tool, state),
    radius: assessedRadius(tool, newest, state.policy),
    liveRadius: live && assessedRadius(tool, live, state.policy),
    claims,
    findings: findings.map((finding) => ({ ...finding, waived: newest.waivedRules.includes(finding.rule) })),
    reach,
    revision: newest.number,
    author: newest.author,
    reason,
    reasonDetail,
    waitingSince: tool.waitingSince?.toISOString() ?? null,
    expiresAt: expiryOf(tool, state.policy)?.toISOString() ?? null,
    updatedAt: tool.updatedAt.toISOString(),
  }
}
