import { worstHints } from '@/lib/analysis/worst-hints'
import { CLAIMS } from '@/lib/definition/definition'
import type { Policy } from '@/lib/policy/policy'
import type { RiskFilter } from './filters'
import { assessedRadius, openFindings, type RevisionRecord, type ToolRecord } from './tool-record'

/** A revision's values for each filter that is about its content. */
export type Risk = Record<RiskFilter, string[]>

export function riskOf(tool: ToolRecord, revision: RevisionRecord, policy: Policy): Risk {
  const { claims, reach } = revision.report
  const { readOnlyHint, destructiveHint, openWorldHint } = claims
  const distinct = (values: (string | null)[]) => [...new Set(values.filter((value) => value !== null))].sort()
  const worst = worstHints(revision.report)
  const harm = worst.destructiveHint ? 'destructive' : worst.readOnlyHint ? 'read-only' : 'additive'
  return {
    radius: [assessedRadius(tool, revision, policy)],
    cell: [`${harm}-${worst.openWorldHint ? 'open' : 'closed'}`],
    verdict: distinct(CLAIMS.map((name) => claims[name].verdict)),
    finding: distinct(openFindings(revision).map(({ rule }) => rule)),
    severity: distinct(openFindings(revision).map(({ severity }) => severity)),
    readOnlyHint: [String(readOnlyHint.value)],
    destructiveHint: [String(destructiveHint.value)],
    openWorldHint: [String(openWorldHint.value)],
    declared: [String(CLAIMS.every((name) => claims[name].declared))],
    collection: distinct([...revision.allowed.collections, ...reach.collections.map(({ name }) => name)]),
    host: distinct([...revision.allowed.hosts, ...reach.hosts.map(({ name }) => name)]),
  }
}
