import type { Actor } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { INSTANCE_CHAIN } from '@/lib/audit/chain'
import { chainOf } from '@/lib/audit/chain-of'
import { type Change, change, changeWithin } from '@/lib/audit/change'
import { saveTools } from '@/lib/catalog/save-tools'
import { parseInput } from '@/lib/runtime/parse-input'
import { loadAffectedToolsUnchecked } from './load-affected-tools'
import { loadPolicyUnchecked } from './load-policy'
import { planPolicy, type Step } from './plan-policy'
import { type Policy, rulesSchema } from './policy'
import { quarantineLapsed } from './quarantine-lapsed'

/** Replaces a tenant's rules, or with `ALL_TENANTS` the instance's. Tools that no longer meet them leave service in the same commit. */
export async function savePolicy(actor: Actor, tenant: string, input: unknown): Promise<Policy> {
  authorize(actor, 'administer', tenant)
  const asked = parseInput(rulesSchema, input)
  const scope = chainOf(tenant)

  return change(actor, scope, async (current) => {
    const { db, record } = current
    const forAll = scope === INSTANCE_CHAIN
    // No tenant may save its own rules between the plan and its use.
    if (forAll) await db.$executeRaw`SELECT 1 FROM "Chain" ORDER BY id FOR UPDATE`
    const { rules, steps } = await planPolicy(db, scope, asked)
    const json = JSON.stringify(rules)
    await db.policy.upsert({ where: { scope }, create: { scope, json }, update: { json } })
    const policy = await loadPolicyUnchecked(db, scope)
    record({ type: 'policy.saved', rules, policy })

    for (const step of steps) {
      if (!forAll) await apply(current, step)
      else if (JSON.stringify(step.before) !== JSON.stringify(step.after)) {
        await changeWithin(db, actor, step.tenant, (inTenant) => {
          inTenant.record({ type: 'policy.inherited', policy: step.after })
          return apply(inTenant, step)
        })
      }
    }
    return policy
  })
}

async function apply(current: Change, { tenant, before, after }: Step): Promise<void> {
  const tools = await loadAffectedToolsUnchecked(current.db, tenant, before, after)
  // A warning was about the old date.
  if (before.approvalDays !== after.approvalDays) for (const { approval } of tools) delete approval?.warned
  const rounds = tools.map(({ round }) => round)
  await quarantineLapsed(current, tools, after)
  // The rest are saved again for their radius, which a sensitive collection may have moved.
  await saveTools(
    current,
    tools.filter(({ round }, at) => round === rounds[at]),
  )
}
