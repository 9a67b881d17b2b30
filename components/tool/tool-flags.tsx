import { TriangleAlert } from 'lucide-react'
import { Badge } from '@/components/ui/badge'
import { countOf } from '@/components/ui/count-of'
import { type Severity, VERDICTS } from '@/lib/analysis/report'
import type { Tool } from '@/lib/catalog/tool-view'
import { VerdictBadge } from './verdict-badge'

/** The least assured of the claims that rule something out. An admission needs no proof. */
export function WorstVerdict({ tool }: { tool: Tool }) {
  const verdicts = Object.values(tool.claims).map(({ verdict }) => verdict)
  return (
    <VerdictBadge
      verdict={VERDICTS.find((verdict) => verdict !== 'admitted' && verdicts.includes(verdict)) ?? 'admitted'}
    />
  )
}

type Found = { rule: string; severity: Severity; waived?: boolean }

/** The count of the gravest open findings. Only a high one has colour: lesser ones are too common to stand out. */
export function FindingsBadge({ tool }: { tool: { findings: Found[] } }) {
  const open = tool.findings.filter(({ waived }) => !waived)
  const worst = (['high', 'medium', 'low'] as const).find((level) => open.some(({ severity }) => severity === level))
  if (!worst) return null
  const text = countOf(open.filter(({ severity }) => severity === worst).length, `${worst} finding`)
  const rules = open.map(({ rule }) => rule).join(', ')
  return worst === 'high' ? (
    <Badge tone="high" title={rules}>
      <TriangleAlert />
      {text}
    </Badge>
  ) : (
    <span title={rules} className="text-xs whitespace-nowrap text-muted">
      {text}
    </span>
  )
}
