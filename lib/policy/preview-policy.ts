import type { Actor } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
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
  const preview: PolicyPreview = { total: 0, tools: [] }
  for (const { tenant: each, before, after } of await planPolicy(
    db(),
    chainOf(tenant),
    parseInput(rulesSchema, input),
  )) {
    for (const { tool, detail } of lapsed(
      await loadAffectedToolsUnchecked(db(), each, before, after),
      after,
      new Date(),
    )) {
      if (++preview.total <= SHOWN) preview.tools.push({ id: tool.id, tenant: each, name: tool.name, detail })
    }
  }
  return preview
}
