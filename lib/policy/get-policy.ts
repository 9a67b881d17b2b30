import type { Actor } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { existingTenant } from '@/lib/access/existing-tenant'
import { INSTANCE_CHAIN } from '@/lib/audit/chain'
import { chainOf } from '@/lib/audit/chain-of'
import { db } from '@/lib/db/db'
import { loadRulesUnchecked, policyFor } from './load-policy'
import type { Policy, Rules } from './policy'

export type PolicyView = { policy: Policy; instance: Policy; own: Rules }

/** The policy in force in a tenant, or with `ALL_TENANTS` the instance's, and the layers that make it. */
export async function getPolicy(actor: Actor, tenant: string): Promise<PolicyView> {
  authorize(actor, 'catalog.read', tenant)
  const scope = chainOf(await existingTenant(tenant))
  const saved = await loadRulesUnchecked(db(), scope)
  return { policy: policyFor(saved, scope), instance: policyFor(saved, INSTANCE_CHAIN), own: saved.get(scope) ?? {} }
}
