import { INSTANCE_CHAIN } from '@/lib/audit/chain'
import type { Db } from '@/lib/db/db'
import { refusal } from '@/lib/runtime/parse-input'
import { loadRulesUnchecked, policyFor } from './load-policy'
import { looserRules, type Policy, type Rules, withRisingApprovals } from './policy'

export type Step = { tenant: string; before: Policy; after: Policy }

/** The rules to save, and each tenant's policy before and after. Refuses a tenant's rules that would loosen the instance's. */
export async function planPolicy(db: Db, scope: string, asked: Rules): Promise<{ rules: Rules; steps: Step[] }> {
  const forAll = scope === INSTANCE_CHAIN
  const saved = await loadRulesUnchecked(db, forAll ? undefined : scope)
  const looser = forAll ? [] : looserRules(policyFor(saved, INSTANCE_CHAIN), asked)
  if (looser.length > 0)
    throw refusal(looser.map((field) => ({ field, message: "A tenant can only tighten the instance's policy." })))

  const rules = withRisingApprovals(asked)
  const next = new Map(saved).set(scope, rules)
  const tenants = await db.tenant.findMany({
    where: forAll ? {} : { slug: scope },
    select: { slug: true },
    orderBy: { slug: 'asc' },
  })
  const steps = tenants.map(({ slug }) => ({
    tenant: slug,
    before: policyFor(saved, slug),
    after: policyFor(next, slug),
  }))
  return { rules, steps }
}
