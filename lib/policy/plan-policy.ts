import { INSTANCE_CHAIN } from '@/lib/audit/chain'
import type { Db } from '@/lib/db/db'
import { refusal } from '@/lib/runtime/parse-input'
import { loadRulesUnchecked, policyFor } from './load-policy'
import { looserRules, type Policy, type Rules } from './policy'

export type Plan = { tenant: string; before: Policy; after: Policy }[]

/** Each tenant's policy before and after these rules are saved. Refuses a tenant's rules that would loosen the instance's. */
export async function planPolicy(db: Db, scope: string, rules: Rules): Promise<Plan> {
  const forAll = scope === INSTANCE_CHAIN
  const saved = await loadRulesUnchecked(db, forAll ? undefined : scope)
  const looser = forAll ? [] : looserRules(policyFor(saved, INSTANCE_CHAIN), rules)
  if (looser.length > 0)
    throw refusal(looser.map((field) => ({ field, message: "A tenant can only tighten the instance's policy." })))

  const next = new Map(saved).set(scope, rules)
  const tenants = await db.tenant.findMany({
    where: forAll ? {} : { slug: scope },
    select: { slug: true },
    orderBy: { slug: 'asc' },
  })
  return tenants.map(({ slug }) => ({ tenant: slug, before: policyFor(saved, slug), after: policyFor(next, slug) }))
}
