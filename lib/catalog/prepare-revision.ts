import { allowedBy } from '@/lib/analysis/judge'
import type { Report } from '@/lib/analysis/report'
import type { Allowed, Definition } from '@/lib/definition/definition'
import { hashDefinition } from '@/lib/definition/hash-definition'

export type Prepared = { definition: Definition; hash: string; report: Report; allowed: Allowed }

export function prepareRevision(definition: Definition, report: Report, hash = hashDefinition(definition)): Prepared {
  return { definition, hash, report, allowed: allowedBy(definition, report) }
}
