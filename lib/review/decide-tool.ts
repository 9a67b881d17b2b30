import { z } from 'zod'
import type { Actor } from '@/lib/access/actor'
import { changeTool } from '@/lib/catalog/tool-access'
import type { Tool } from '@/lib/catalog/tool-view'
import { viewTool } from '@/lib/catalog/view-tool'
import { parseInput } from '@/lib/runtime/parse-input'
import { applyDecisions } from './apply-decisions'
import { type BulkResult, decideAcrossTenants } from './decide-tools'
import { hashInput, idInput, rulingFields } from './review-input'

export const decisionInput = z.strictObject({
  hash: hashInput,
  ...rulingFields,
  twins: z
    .array(idInput)
    .max(1000)
    .optional()
    .describe('Ids of tools with this same hash in other tenants, to decide alike.'),
})

export async function decideTool(actor: Actor, id: string, input: unknown): Promise<Tool & { twins?: BulkResult }> {
  const { tool, given } = await changeTool(actor, 'review.decide', id, async (change, record) => {
    const given = parseInput(decisionInput, input)
    const refusal = (await applyDecisions(change, [{ tool: record, hash: given.hash }], { ...given, bulk: false })).get(
      id,
    )
    if (refusal) throw refusal
    return { given, tool: await viewTool(change.db, record) }
  })
  if (!given.twins) return tool
  // The reviewer has read exactly this content, so the limits on bulk approval do not apply.
  const items = [...new Set(given.twins)].filter((twin) => twin !== id).map((twin) => ({ id: twin, hash: given.hash }))
  return { ...tool, twins: await decideAcrossTenants(actor, items, { ...given, bulk: false, twin: true }) }
}
