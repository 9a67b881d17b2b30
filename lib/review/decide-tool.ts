import { z } from 'zod'
import type { Actor } from '@/lib/access/actor'
import { changeTool } from '@/lib/catalog/tool-access'
import type { Tool } from '@/lib/catalog/tool-view'
import { viewTool } from '@/lib/catalog/view-tool'
import { noteInput, parseInput, plainText } from '@/lib/runtime/parse-input'
import { applyDecisions, DECISIONS } from './apply-decisions'

export const hashInput = plainText(128).describe('The hash of the revision that was read.')

export const rulingFields = {
  decision: z.enum(DECISIONS),
  note: noteInput,
}

export const decisionInput = z.strictObject({ hash: hashInput, ...rulingFields })

export function decideTool(actor: Actor, id: string, input: unknown): Promise<Tool> {
  return changeTool(actor, 'review.decide', id, async (change, tool) => {
    const { hash, ...ruling } = parseInput(decisionInput, input)
    const refusal = (await applyDecisions(change, [{ tool, hash }], { ...ruling, bulk: false })).get(id)
    if (refusal) throw refusal
    return viewTool(change.db, tool)
  })
}
