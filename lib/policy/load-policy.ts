import { INSTANCE_CHAIN } from '@/lib/audit/chain'
import type { Db } from '@/lib/db/db'
import { type Policy, type Rules, tighten, withDefaults } from './policy'

/** The rules as they were saved, by tenant and under `INSTANCE_CHAIN`. */
export type SavedRules = Map<string, Rules>

export async function loadRulesUnchecked(db: Db, onlyTenant?: string): Promise<SavedRules> {
  const rows = await db.policy.findMany({ where: onlyTenant ? { scope: { in: [INSTANCE_CHAIN, onlyTenant] } } : {} })
  return new Map(rows.map(({ scope, json }) => [scope, JSON.parse(json)]))
}

export function policyFor(saved: SavedRules, scope: string): Policy {
  return tighten(withDefaults(saved.get(INSTANCE_CHAIN) ?? {}), saved.get(scope) ?? {})
}

/** The policy in force in a tenant. */
export async function loadPolicyUnchecked(db: Db, tenant: string): Promise<Policy> {
  return policyFor(await loadRulesUnchecked(db, tenant), tenant)
}
