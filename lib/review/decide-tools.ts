import { z } from 'zod'
import { type Actor, belongsTo, can, canSomewhere } from '@/lib/access/actor'
import { forbidden } from '@/lib/access/authorize'
import { change } from '@/lib/audit/change'
import { loadToolsUnchecked } from '@/lib/catalog/load-tools'
import type { Status } from '@/lib/catalog/tool-state'
import { db } from '@/lib/db/db'
import { type AppError, notFound } from '@/lib/runtime/app-error'
import { parseInput } from '@/lib/runtime/parse-input'
import { applyDecisions, type Ruling } from './apply-decisions'
import { hashInput, idInput, rulingFields } from './review-input'

export const bulkInput = z.strictObject({
  items: z
    .array(z.object({ id: idInput, hash: hashInput }))
    .min(1)
    .max(1000, 'The limit is 1,000 tools in one decision.')
    .refine((items) => new Set(items.map(({ id }) => id)).size === items.length, 'Name each tool once.'),
  ...rulingFields,
})

export type BulkResult = {
  done: { id: string; tenant: string; name: string; hash: string; status: Status }[]
  refused: { id: string; name: string | null; code: string; reason: string }[]
}

/** One decision on many tools, in any tenants. Each is refused or stored by itself. */
export async function decideTools(actor: Actor, input: unknown): Promise<BulkResult> {
  if (actor.kind !== 'system' && (actor.kind === 'token' || !canSomewhere(actor, 'review.decide')))
    throw forbidden(actor, 'review.decide')
  const { items, ...ruling } = parseInput(bulkInput, input)
  return decideAcrossTenants(actor, items, { ...ruling, bulk: true })
}

export async function decideAcrossTenants(
  actor: Actor,
  items: { id: string; hash: string }[],
  ruling: Ruling,
): Promise<BulkResult> {
  const hashes = new Map(items.map(({ id, hash }) => [id, hash]))
  const rows = await db().tool.findMany({
    where: { id: { in: [...hashes.keys()] } },
    select: { id: true, tenant: true, name: true },
  })
  const visible = new Map(rows.filter(({ tenant }) => belongsTo(actor, tenant)).map((row) => [row.id, row]))

  const result: BulkResult = { done: [], refused: [] }
  const refuse = (id: string, { code, message }: AppError) =>
    result.refused.push({ id, name: visible.get(id)?.name ?? null, code, reason: message })
  const byTenant = new Map<string, string[]>()
  for (const { id } of items) {
    const tenant = visible.get(id)?.tenant
    if (tenant === undefined) refuse(id, notFound('tool'))
    else if (!can(actor, 'review.decide', tenant)) refuse(id, forbidden(actor, 'review.decide'))
    else byTenant.set(tenant, [...(byTenant.get(tenant) ?? []), id])
  }

  for (const [tenant, ids] of byTenant) {
    const { tools, refusals } = await change(actor, tenant, async (current) => {
      const tools = await loadToolsUnchecked(current.db, { id: { in: ids } })
      const named = tools.map((tool) => ({ tool, hash: hashes.get(tool.id) as string }))
      return { tools, refusals: await applyDecisions(current, named, ruling) }
    })
    for (const { id, name, hash, status } of tools) {
      const refusal = refusals.get(id)
      if (refusal) refuse(id, refusal)
      else result.done.push({ id, tenant, name, hash, status })
    }
  }
  return result
}
