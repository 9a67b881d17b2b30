import { CircleCheck, CirclePause, FileText, KeyRound, TriangleAlert, Unplug } from 'lucide-react'
import { Badge } from '@/components/ui/badge'
import type { Health, SourceView } from '@/lib/sources/find-sources'

const LOOKS = {
  ok: { label: 'Healthy', tone: 'neutral', Icon: CircleCheck },
  failing: { label: 'Sync failing', tone: 'medium', Icon: TriangleAlert },
  stale: { label: 'Not serving', tone: 'high', Icon: Unplug },
  'signed-out': { label: 'Needs sign-in', tone: 'medium', Icon: KeyRound },
  suspended: { label: 'Suspended', tone: 'critical', Icon: CirclePause },
} as const satisfies Record<Health, unknown>

const IMPORTED = { label: 'Imported', tone: 'neutral', Icon: FileText } as const

export function HealthBadge({ source: { kind, health } }: { source: SourceView }) {
  const { label, tone, Icon } = kind === 'import' && health === 'ok' ? IMPORTED : LOOKS[health]
  return (
    <Badge tone={tone} className="tracking-normal">
      <Icon />
      {label}
    </Badge>
  )
}
