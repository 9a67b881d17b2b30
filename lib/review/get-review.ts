import { type Actor, can } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { loadToken } from '@/lib/access/load-actor'
import { grantRefusal } from '@/lib/calls/may-call'
import { keyOf, loadDefinitionUnchecked, loadRevisionsUnchecked } from '@/lib/catalog/load-tools'
import { loadTool } from '@/lib/catalog/tool-access'
import { assessedRadius, type RevisionRecord, type Signer, type ToolRecord } from '@/lib/catalog/tool-record'
import { type Tool, toolView } from '@/lib/catalog/tool-view'
import { db } from '@/lib/db/db'
import type { Definition } from '@/lib/definition/definition'
import type { Policy } from '@/lib/policy/policy'
import { type Requirement, requirements } from '@/lib/policy/requirements'
import { notFound } from '@/lib/runtime/app-error'
import { loadTenantStateUnchecked } from '@/lib/tenants/load-tenant-state'
import { TWIN_REASONS } from './apply-decisions'
import { type Difference, describeChanges } from './describe-changes'
import { type Activity, type HistoryEntry, loadActivityUnchecked, loadHistoryUnchecked } from './load-history'
import { loadVotesUnchecked } from './review-rows'

export type RevisionView = Pick<
  RevisionRecord,
  'hash' | 'number' | 'allowed' | 'author' | 'report' | 'standing' | 'waivedRules'
> & { createdAt: string; definition: Definition }

export type ReviewView = {
  tool: Tool
  /** The newest revision, or the earlier one that was asked for. Decisions are always on `tool.hash`. */
  shown: RevisionView
  /** What `shown` changes: since the last approved revision, or if there is none, since the one before it. */
  changes: (Difference & { since: RevisionView; sinceApproved: boolean }) | null
  /** For this reviewer, with no note written yet. */
  requirements: Requirement[]
  /** Those who have approved the newest revision so far, while it needs more. */
  signers: Signer[]
  /** The sign-off of the live revision. */
  approval: { at: string; seq: number; signers: Signer[] } | null
  /** How many tokens could call the tool after approval and cannot now. */
  tokensGaining: number
  /** The same definition, waiting in other tenants that this person reviews. */
  twins: { id: string; tenant: string }[]
  history: HistoryEntry[]
  /** Null for those who may not read the audit log. */
  activity: Activity | null
  may: { decide: boolean; suspend: boolean }
}

/** All that the review screen shows. */
export async function getReview(actor: Actor, id: string, revisionHash?: string): Promise<ReviewView> {
  const tool = await loadTool(actor, id)
  authorize(actor, 'catalog.read', tool.tenant)
  const state = await loadTenantStateUnchecked(db(), tool.tenant)
  const history = await loadHistoryUnchecked(id)
  const shown = await loadRevision(tool, revisionHash ?? tool.hash)
  const votes = (await loadVotesUnchecked(db(), [tool], state.policy)).get(id) ?? []
  const signers = votes.map(({ signer }) => signer)
  const reviewerId = actor.kind === 'person' ? actor.id : null
  return {
    tool: toolView(tool, state),
    shown,
    changes: await changesOf(tool, shown, history),
    requirements: requirements(tool, state.policy, { reviewerId, note: null, bulk: false, signers }),
    signers,
    approval: tool.approval && { at: tool.approval.at, seq: tool.approval.seq, signers: tool.approval.signers },
    tokensGaining: await countTokensGaining(tool, state.policy),
    twins: await findTwins(actor, tool),
    history,
    activity: can(actor, 'audit.read', tool.tenant) ? await loadActivityUnchecked(tool.tenant, id) : null,
    may: { decide: can(actor, 'review.decide', tool.tenant), suspend: can(actor, 'incident.respond', tool.tenant) },
  }
}

async function loadRevision(tool: ToolRecord, hash: string): Promise<RevisionView> {
  if (!/^[0-9a-f]{64}$/.test(hash)) throw notFound('revision')
  const key = { toolId: tool.id, hash }
  const revision = hash === tool.hash ? tool.newest : (await loadRevisionsUnchecked(db(), [key])).get(keyOf(key))
  if (!revision) throw notFound('revision')
  const { number, allowed, author, report, standing, waivedRules, createdAt } = revision
  const definition = await loadDefinitionUnchecked(db(), tool.id, hash)
  return {
    hash,
    number,
    allowed,
    author,
    report,
    standing,
    waivedRules,
    definition,
    createdAt: createdAt.toISOString(),
  }
}

async function changesOf(
  tool: ToolRecord,
  shown: RevisionView,
  history: HistoryEntry[],
): Promise<ReviewView['changes']> {
  const approved = shown.hash === tool.hash ? tool.lastApprovedHash : null
  const hash = approved ?? history.find((entry) => entry.kind === 'revision' && entry.number === shown.number - 1)?.hash
  if (!hash || hash === shown.hash) return null
  const since = await loadRevision(tool, hash)
  return { ...describeChanges(since, shown), since, sinceApproved: approved !== null }
}

async function countTokensGaining(tool: ToolRecord, policy: Policy): Promise<number> {
  if (tool.kind === 'imported' || tool.live === tool.newest) return 0
  const rows = await db().token.findMany({ where: { tenant: tool.tenant, revokedAt: null }, select: { id: true } })
  // Prisma gathers these into one query.
  const tokens = await Promise.all(rows.map(loadToken))
  return tokens.filter((token) => {
    const mayCall = (revision: RevisionRecord | null) =>
      token &&
      revision &&
      !grantRefusal(token, tool, revision.report.claims.readOnlyHint.value, assessedRadius(tool, revision, policy))
    return mayCall(tool.newest) && !mayCall(tool.live)
  }).length
}

async function findTwins(actor: Actor, { hash, tenant, kind, status }: ToolRecord): Promise<ReviewView['twins']> {
  if (status !== 'quarantined') return []
  const rows = await db().tool.findMany({
    where: { hash, kind, status, reason: { in: TWIN_REASONS }, tenant: { not: tenant } },
    select: { id: true, tenant: true },
    orderBy: { tenant: 'asc' },
  })
  return rows.filter((row) => can(actor, 'review.decide', row.tenant))
}
