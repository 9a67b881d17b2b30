import { INSTANCE_CHAIN } from '@/lib/audit/chain'
import type { Db } from '@/lib/db/db'
import { DEFAULT_POLICY, type Policy, tighten } from './policy'

export type PolicyLayers = { instance: Policy; own: Partial<Policy> }

export async function loadPolicyLayersUnchecked(db: Db, scope: string): Promise<PolicyLayers> {
  const rows = await db.policy.findMany({ where: { scope: { in: [INSTANCE_CHAIN, scope] } } })
  const rules = (of: string): Partial<Policy> => JSON.parse(rows.find((row) => row.scope === of)?.json ?? '{}')
  return { instance: { ...DEFAULT_POLICY, ...rules(INSTANCE_CHAIN) }, own: rules(scope) }
}

/** The policy in force in a tenant. */
export async function loadPolicyUnchecked(db: Db, tenant: string): Promise<Policy> {
  const { instance, own } = await loadPolicyLayersUnchecked(db, tenant)
  return tighten(instance, own)
}
