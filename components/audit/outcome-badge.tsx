import { Badge } from '@/components/ui/badge'
import type { Tone } from '@/components/ui/tone'
import { OUTCOME_LABELS } from '@/lib/audit/search/event-filters'

const TONES: Record<string, Tone> = {
  breach: 'critical',
  refused: 'medium',
  stopped: 'medium',
  limit: 'medium',
  unknown: 'unknown',
}

export const outcomeLabel = (outcome: string): string => (OUTCOME_LABELS as Record<string, string>)[outcome] ?? outcome

export function OutcomeBadge({ outcome }: { outcome: string }) {
  return <Badge tone={TONES[outcome]}>{outcomeLabel(outcome)}</Badge>
}
