import { Archive, Ban, CircleCheck, CircleParking, Hourglass, ShieldOff } from 'lucide-react'
import { Badge } from '@/components/ui/badge'
import type { Status } from '@/lib/catalog/tool-state'

const LOOKS = {
  quarantined: { label: 'Quarantined', Icon: Hourglass },
  approved: { label: 'Approved', Icon: CircleCheck },
  rejected: { label: 'Rejected', Icon: Ban },
  revoked: { label: 'Revoked', Icon: ShieldOff },
  retired: { label: 'Retired', Icon: Archive },
  parked: { label: 'Parked', Icon: CircleParking },
} satisfies Record<Status, unknown>

/** A status is no risk, so it has no colour. */
export function StatusBadge({ status }: { status: Status }) {
  const { label, Icon } = LOOKS[status]
  return (
    <Badge>
      <Icon />
      {label}
    </Badge>
  )
}
