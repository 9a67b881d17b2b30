import { TriangleAlert } from 'lucide-react'
import { Badge } from '@/components/ui/badge'
import { countOf } from '@/components/ui/count-of'
import { VERDICTS } from '@/lib/analysis/report'
import type { Tool } from '@/lib/catalog/tool-view'
import { VerdictBadge } from './verdict-badge'

/** The least assured of the three verdicts. */
export function WorstVerdict({ tool }: { tool: Tool }) {
  const verdicts = Object.values(tool.claims).map(({ verdict }) => verdict)
  return <VerdictBadge verdict={VERDICTS.find((verdict) => verdicts.includes(verdict)) ?? 'unproven'} />
}

export function FindingsBadge({ tool }: { tool: Tool }) {
  const open = tool.findings.filter(({ waived }) => !waived)
  const worst = (['high', 'medium'] as const).find((level) => open.some(({ severity }) => severity === level))
  if (open.length === 0) return null
  if (!worst) return <span className="text-xs whitespace-nowrap text-muted">{countOf(open.length, 'low finding')}</span>
  return (
    <Badge tone={worst} title={open.map(({ rule }) => rule).join(', ')}>
      <TriangleAlert />
      {countOf(open.filter(({ severity }) => severity === worst).length, `${worst} finding`)}
    </Badge>
  )
}
