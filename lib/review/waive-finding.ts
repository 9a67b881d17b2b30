import { z } from 'zod'
import type { Actor } from '@/lib/access/actor'
import { saveTools } from '@/lib/catalog/save-tools'
import { changeTool } from '@/lib/catalog/tool-access'
import { about, openFindings } from '@/lib/catalog/tool-record'
import type { Tool } from '@/lib/catalog/tool-view'
import { viewTool } from '@/lib/catalog/view-tool'
import { loadPolicyUnchecked } from '@/lib/policy/load-policy'
import { AppError } from '@/lib/runtime/app-error'
import { parseInput, plainText } from '@/lib/runtime/parse-input'
import { checkImpartial, checkNewest } from './check-reviewer'
import { hashInput, reasonInput } from './review-input'
import { reviewRow, seenOf } from './review-rows'

export const waiverInput = z.strictObject({ hash: hashInput, rule: plainText(100), note: reasonInput })

/** Waives one rule's findings on one revision. */
export function waiveFinding(actor: Actor, id: string, input: unknown): Promise<Tool> {
  return changeTool(actor, 'review.decide', id, async (change, tool) => {
    const { hash, rule, note } = parseInput(waiverInput, input)
    checkNewest(tool, hash)
    const policy = await loadPolicyUnchecked(change.db, tool.tenant)
    checkImpartial(actor, tool, policy, 'waive a finding')
    if (!openFindings(tool.newest).some((finding) => finding.rule === rule)) {
      throw new AppError('invalid', `This revision has no open finding of the rule ${rule}.`)
    }
    const eventSeq = change.record({ type: 'finding.waived', ...about(tool), rule, note })
    await change.db.review.create({
      data: reviewRow(change, tool, { decision: 'waive', subject: rule, note, eventSeq, seen: seenOf(tool, policy) }),
    })
    tool.newest.waivedRules.push(rule)
    await saveTools(change, [tool])
    return viewTool(change.db, tool)
  })
}
