import { Check, CircleQuestionMark, OctagonAlert } from 'lucide-react'
import { Badge } from '@/components/ui/badge'
import { RelativeTime } from '@/components/ui/relative-time'

export function ChainStatus({ alarmed, verifiedAt }: { alarmed: boolean; verifiedAt: string | null }) {
  if (alarmed) {
    return (
      <Badge tone="critical">
        <OctagonAlert /> Alarm
      </Badge>
    )
  }
  return verifiedAt ? (
    <Badge tone="low">
      <Check /> Verified <RelativeTime at={verifiedAt} />
    </Badge>
  ) : (
    <Badge tone="unknown" title="Each log is checked from its start in the background.">
      <CircleQuestionMark /> Not verified yet
    </Badge>
  )
}
