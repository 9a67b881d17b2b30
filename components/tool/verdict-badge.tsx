import { Check, CircleQuestionMark, Equal, EyeOff, X } from 'lucide-react'
import { Badge } from '@/components/ui/badge'
import type { Verdict } from '@/lib/analysis/report'

const LOOKS = {
  contradicted: { label: 'Contradicted', tone: 'critical', Icon: X, means: 'The code does what the claim rules out.' },
  unproven: {
    label: 'Unproven',
    tone: 'unknown',
    Icon: CircleQuestionMark,
    means: 'The analysis could not follow the code.',
  },
  'no-source': {
    label: 'No source',
    tone: 'unknown',
    Icon: EyeOff,
    means: 'There is no code here to check it against.',
  },
  admitted: { label: 'Admitted', tone: 'neutral', Icon: Equal, means: 'The claim allows the effect.' },
  'proven-locally': {
    label: 'Proven locally',
    tone: 'unknown',
    Icon: Check,
    means: 'It holds here. Only the far side knows what the requests do.',
  },
  proven: { label: 'Proven', tone: 'low', Icon: Check, means: 'No path in the code reaches the effect.' },
} as const satisfies Record<Verdict, unknown>

export function VerdictBadge({ verdict }: { verdict: Verdict }) {
  const { label, tone, Icon, means } = LOOKS[verdict]
  return (
    <Badge tone={tone} title={means}>
      <Icon />
      {label}
    </Badge>
  )
}
