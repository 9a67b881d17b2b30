import { system } from '@/lib/access/actor'
import { type Change, change } from '@/lib/audit/change'
import { loadToolsUnchecked } from '@/lib/catalog/load-tools'
import { saveTools } from '@/lib/catalog/save-tools'
import { about, type ToolRecord } from '@/lib/catalog/tool-record'
import { suspensionOf } from '@/lib/catalog/tool-view'
import { db } from '@/lib/db/db'
import type { Prisma } from '@/lib/db/generated/client'
import { applyDecisions } from '@/lib/review/apply-decisions'
import { loadTenantStateUnchecked } from '@/lib/tenants/load-tenant-state'
import { WARNED } from './load-affected-tools'
import { loadPolicyUnchecked, loadRulesUnchecked, policyFor } from './load-policy'
import type { Policy } from './policy'
import { quarantineLapsed } from './quarantine-lapsed'
import { approvedBefore, approvesItself, DAY_MS, expiryOf, POLICY_SIGNER } from './requirements'

const BATCH = 250

type TimedRule = {
  /** The tools that it may be due for, or null if the policy has it off. */
  due(policy: Policy, now: Date): Prisma.ToolWhereInput | null
  apply(change: Change, tools: ToolRecord[], policy: Policy): Promise<unknown>
}

const expire: TimedRule = {
  due(policy, now) {
    const cutoff = approvedBefore(policy, now)
    return cutoff && { approvedAt: { lte: cutoff } }
  },
  apply: quarantineLapsed,
}

const warn: TimedRule = {
  due(policy, now) {
    const cutoff = approvedBefore(policy, new Date(now.getTime() + policy.warningDays * DAY_MS))
    return cutoff && { approvedAt: { lte: cutoff }, NOT: WARNED }
  },
  apply(current, tools, policy) {
    for (const tool of tools) {
      current.record({
        type: 'tool.expiring',
        ...about(tool, tool.liveHash as string),
        expiresAt: (expiryOf(tool, policy) as Date).toISOString(),
      })
      tool.approval &&= { ...tool.approval, warned: true }
    }
    return saveTools(current, tools)
  },
}

const approve: TimedRule = {
  due({ autoApproveAfterMinutes: minutes }, now) {
    if (minutes === null) return null
    const waitingSince = { lte: new Date(now.getTime() - minutes * 60_000) }
    return {
      status: 'quarantined',
      waitingSince,
      AND: [{ risks: { contains: '"radius":["low"]' } }, { risks: { contains: '"verdict":["proven"]' } }],
    }
  },
  async apply(current, tools, policy) {
    const state = await loadTenantStateUnchecked(current.db, current.chain)
    const eligible = tools.filter((tool) => approvesItself(tool, policy, current.now) && !suspensionOf(tool, state))
    // A token may have been stopped because it leaked.
    const stopped = await current.db.token.findMany({
      where: {
        id: { in: eligible.flatMap(({ newest }) => newest.author?.id ?? []) },
        NOT: { suspendedAt: null, revokedAt: null },
      },
    })
    // Otherwise any patch would wash out a person's "no".
    const refused = await current.db.review.findMany({
      where: { toolId: { in: eligible.map(({ id }) => id) }, decision: { in: ['reject', 'revoke', 'park'] } },
    })
    const items = eligible
      .filter(({ id }) => !refused.some(({ toolId }) => toolId === id))
      .filter(({ newest }) => !stopped.some(({ id }) => id === newest.author?.id))
      .map((tool) => ({ tool, hash: tool.hash }))
    return applyDecisions(current, items, {
      decision: 'approve',
      bulk: false,
      note: 'Low radius, three proven claims, and no high or medium finding.',
    })
  },
}

/** Expiry, its warning, and automatic approval. The gate refuses an expired tool by itself; this puts it back in the queue. */
export async function applyTimedRules(): Promise<void> {
  const saved = await loadRulesUnchecked(db())
  if (saved.size === 0) return
  for (const { slug: tenant } of await db().tenant.findMany({ select: { slug: true } })) {
    for (const rule of [expire, warn, approve]) {
      const where = rule.due(policyFor(saved, tenant), new Date())
      const ids = where
        ? (await db().tool.findMany({ where: { tenant, ...where }, select: { id: true } })).map(({ id }) => id)
        : []
      for (let at = 0; at < ids.length; at += BATCH) await applyTo(tenant, rule, ids.slice(at, at + BATCH))
    }
  }
}

function applyTo(tenant: string, rule: TimedRule, ids: string[]): Promise<void> {
  return change(system(POLICY_SIGNER), tenant, async (current) => {
    const policy = await loadPolicyUnchecked(current.db, tenant)
    const where = rule.due(policy, current.now)
    if (where) await rule.apply(current, await loadToolsUnchecked(current.db, { id: { in: ids }, ...where }), policy)
  })
}
