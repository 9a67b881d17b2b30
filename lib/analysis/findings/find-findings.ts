import type { HandlerAnalysis } from '@/lib/analysis/handler-analysis'
import type { Finding, Report } from '@/lib/analysis/report'
import type { Definition } from '@/lib/definition/definition'
import { saysReadOnlyAndDestructive } from '@/lib/definition/hints'

/** Raise this whenever a stored revision could get other findings. */
export const RULES_VERSION = 0

export type Subject = {
  definition: Definition
  servedName: string | null
  claims: Report['claims']
  /** Null when we do not hold the code. */
  analysis: HandlerAnalysis | null
}

export function findFindings({ definition }: Subject): Finding[] {
  if (!saysReadOnlyAndDestructive(definition.annotations)) return []
  return [
    {
      rule: 'conflicting-hints',
      severity: 'medium',
      message: 'The tool says that it is both read-only and destructive. It counts as destructive.',
      remedy: 'Set one of the two hints to false.',
      place: { field: 'annotations' },
    },
  ]
}
