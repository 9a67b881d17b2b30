import type { Effect } from '@/lib/definition/capabilities'
import type { ClaimName } from '@/lib/definition/definition'
import type { Radius } from '@/lib/definition/radius'

export const VERDICTS = ['contradicted', 'unproven', 'no-source', 'admitted', 'proven-locally', 'proven'] as const
export type Verdict = (typeof VERDICTS)[number]

/** A place in the handler. `unknown` marks where the analysis lost track, and `reason` says how. */
export type Evidence = {
  line: number
  column: number
  effect: Effect | 'unknown'
  target: string | null
  reason?: string
}

export type Claim = {
  value: boolean
  declared: boolean
  justification: string | null
  verdict: Verdict
  evidence: Evidence[]
}

export type Severity = 'low' | 'medium' | 'high'

export type Finding = {
  rule: string
  severity: Severity
  message: string
  remedy: string
  /** A dotted path into the definition, such as `inputSchema.properties.id.description`, and a position in its text. */
  place: { field: string; line?: number; column?: number }
}

/** A collection or host that the code touches. A null name is computed at run time. */
export type Reached = { name: string | null; effects: Effect[] }
export type Reach = { collections: Reached[]; hosts: Reached[] }

export type Report = {
  title: string | null
  /** The start of the description, so that lists need not load definitions. */
  summary: string | null
  /** The worse of what was declared and what the code was found to do, before any assessment. */
  radius: Radius
  claims: Record<ClaimName, Claim>
  /** Every place where the code has an effect, reads included. */
  effects: Evidence[]
  /** Where the analysis lost track, whatever the claims say. */
  unknowns: Evidence[]
  reach: Reach
  findings: Finding[]
}
