import type { HandlerAnalysis } from '@/lib/analysis/handler-analysis'
import type { Report } from '@/lib/analysis/report'
import type { Definition } from '@/lib/definition/definition'

export type Subject = {
  definition: Definition
  /** Null for an imported tool, and for an upstream's tool whose name another holds. */
  servedName: string | null
  claims: Report['claims']
  /** Null when we do not hold the code. */
  analysis: HandlerAnalysis | null
}
