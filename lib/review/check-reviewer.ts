import type { Actor } from '@/lib/access/actor'
import type { ToolRecord } from '@/lib/catalog/tool-record'
import type { Policy } from '@/lib/policy/policy'
import { isAboutReviewer, requirements } from '@/lib/policy/requirements'
import { AppError } from '@/lib/runtime/app-error'

export function staleHash(tool: ToolRecord): AppError {
  return new AppError(
    'stale_hash',
    `${tool.name} has changed since you read it. Review its newest revision, ${tool.hash}.`,
  )
}

export function checkNewest(tool: ToolRecord, hash: string): void {
  if (hash !== tool.hash) throw staleHash(tool)
}

/** Whoever may not approve a revision may not ease its approval either. */
export function checkImpartial(actor: Actor, tool: ToolRecord, policy: Policy, action: string): void {
  const reviewerId = actor.kind === 'person' ? actor.id : null
  const unmet = requirements(tool, policy, { reviewerId, note: null, bulk: false, signers: [] }).find(isAboutReviewer)
  if (unmet) throw new AppError('forbidden', `To ${action} needs ${unmet.text}.`)
}
