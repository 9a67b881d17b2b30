import type { Actor } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { existingTenant } from '@/lib/access/existing-tenant'
import { chainOf } from '@/lib/audit/chain-of'
import { db } from '@/lib/db/db'
import { parseInput } from '@/lib/runtime/parse-input'
import { loadAffectedToolsUnchecked } from './load-affected-tools'
import { planPolicy } from './plan-policy'
import { rulesSchema } from './policy'
import { lapsed } from './quarantine-lapsed'

const SHOWN = 500

export type PolicyPreview = { total: number; tools: { id: string; tenant: string; name: string; detail: string }[] }

/** The tools that saving these rules would take out of service. */
export async function previewPolicy(actor: Actor, tenant: string, input: unknown): Promise<PolicyPreview> {
  authorize(actor, 'administer', tenant)
  const { steps } = await planPolicy(db(), chainOf(await existingTenant(tenant)), parseInput(rulesSchema, input))
  const preview: PolicyPreview = { total: 0, tools: [] }
  for (const { tenant: each, before, after } of steps) {
    const affected = await loadAffectedToolsUnchecked(db(), each, before, after)
    for (const { tool, detail } of lapsed(affected, after, new Date())) {
      if (++preview.total <= SHOWN) preview.tools.push({ id: tool.id, tenant: each, name: tool.name, detail })
    }
  }
  return preview
}
