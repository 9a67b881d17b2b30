import { z } from 'zod'
import type { Actor } from '@/lib/access/actor'
import type { Change } from '@/lib/audit/change'
import { saveTools } from '@/lib/catalog/save-tools'
import { changeTool } from '@/lib/catalog/tool-access'
import { about, assessedRadius, currentRevisions, type ToolRecord } from '@/lib/catalog/tool-record'
import type { Tool } from '@/lib/catalog/tool-view'
import { viewTool } from '@/lib/catalog/view-tool'
import { exceeds, RADII, type Radius, worse } from '@/lib/definition/radius'
import { loadPolicyUnchecked } from '@/lib/policy/load-policy'
import type { Policy } from '@/lib/policy/policy'
import { quarantineLapsed } from '@/lib/policy/quarantine-lapsed'
import { AppError } from '@/lib/runtime/app-error'
import { parseInput } from '@/lib/runtime/parse-input'
import { checkImpartial, checkNewest } from './check-reviewer'
import { hashInput, reasonInput } from './review-input'
import { loadVotesUnchecked, reviewRow, seenOf } from './review-rows'

export const assessmentInput = z.strictObject({ hash: hashInput, radius: z.enum(RADII), note: reasonInput })

/** Raising holds at once and outlasts new revisions. Lowering needs the higher radius's approvals, and is for this revision. */
export function assessTool(actor: Actor, id: string, input: unknown): Promise<Tool> {
  return changeTool(actor, 'review.decide', id, async (change, tool) => {
    const { hash, radius, note } = parseInput(assessmentInput, input)
    checkNewest(tool, hash)
    const policy = await loadPolicyUnchecked(change.db, tool.tenant)
    const seen = seenOf(tool, policy)
    const from = assessedRadius(tool, tool.newest, policy)
    if (radius === from) throw new AppError('conflict', `Its radius is ${radius} already.`)

    const raising = exceeds(radius, from)
    const inForce = raising || (await isLastVoteNeeded(change, tool, policy, radius))
    const eventSeq = change.record({ type: 'tool.assessed', ...about(tool), from, to: radius, inForce, note })
    await change.db.review.create({
      data: reviewRow(change, tool, { decision: 'assess', subject: radius, note, seen, eventSeq }),
    })
    if (raising) await raise(change, tool, radius)
    else if (inForce) tool.newest.loweredRadius = radius
    await saveTools(change, [tool])
    await quarantineLapsed(change, [tool], policy)
    return viewTool(change.db, tool)
  })
}

async function raise({ db }: Change, tool: ToolRecord, radius: Radius): Promise<void> {
  tool.raisedRadius = worse(radius, tool.raisedRadius)
  for (const revision of currentRevisions(tool)) revision.loweredRadius &&= worse(radius, revision.loweredRadius)
  // The tool may return to an earlier revision.
  await db.judgement.updateMany({
    where: { toolId: tool.id, loweredRadius: { in: RADII.filter((each) => exceeds(radius, each)) } },
    data: { loweredRadius: radius },
  })
  // Approvals and votes gathered so far were given to a tool that looked safer.
  tool.round++
}

async function isLastVoteNeeded(
  { db, actor }: Change,
  tool: ToolRecord,
  policy: Policy,
  radius: Radius,
): Promise<boolean> {
  checkImpartial(actor, tool, policy, 'lower its radius')
  if (assessedRadius(tool, { ...tool.newest, loweredRadius: radius }, policy) !== radius) {
    throw new AppError(
      'policy_unmet',
      'It reads a collection that the policy marks sensitive, so its radius is at least high.',
    )
  }
  const earlier = (await loadVotesUnchecked(db, [tool], policy, 'assess', radius)).get(tool.id) ?? []
  const again = actor.kind === 'person' && earlier.some(({ signer }) => signer.id === actor.id)
  const enough = earlier.length + (again ? 0 : 1) >= policy.approvals[assessedRadius(tool, tool.newest, policy)]
  if (again && !enough)
    throw new AppError('policy_unmet', 'You have asked for this radius already. It needs another reviewer.')
  return enough
}
