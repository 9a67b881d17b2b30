import { allowedBy, judge } from '@/lib/analysis/judge'
import type { Report } from '@/lib/analysis/report'
import type { Allowed, Definition } from '@/lib/definition/definition'
import { hashDefinition } from '@/lib/definition/hash-definition'

export type Prepared = { definition: Definition; hash: string; report: Report; allowed: Allowed }

/** The slow, pure part of making a revision. Do it before the change, so that no lock is held meanwhile. */
export function prepareRevision(definition: Definition, servedName: string | null): Prepared {
  const report = judge(definition, servedName)
  return { definition, hash: hashDefinition(definition), report, allowed: allowedBy(definition, report) }
}
