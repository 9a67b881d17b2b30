import type { ReviewedTool } from '@/lib/sources/review-change-set'

const BEYOND = { 'never-approved': 'Never approved', 'more-changed': 'More has changed since its approval' }

/** Why its group's label is not the whole story of a waiting tool, or null if it is. */
export function beyondLabel({ beyond, edit }: ReviewedTool): string | null {
  if (edit?.sinceApproved && edit.before.standing) return `It was ${edit.before.standing} after its approval`
  return beyond && BEYOND[beyond]
}
