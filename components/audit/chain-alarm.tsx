import { OctagonAlert } from 'lucide-react'
import Link from 'next/link'
import { SafeText } from '@/components/ui/safe-text'
import type { Person } from '@/lib/access/actor'
import { findAlarms } from '@/lib/audit/watch/find-alarms'
import { chainLabel } from './chain-names'

/** Tops every screen for as long as a log that this person may read is under alarm. */
export async function ChainAlarm({ person }: { person: Person }) {
  const [first, ...others] = await findAlarms(person)
  if (!first) return null
  return (
    <div
      role="alert"
      className="flex shrink-0 items-start gap-2 border-b border-critical/40 bg-critical-soft px-4 py-2 sm:px-6"
    >
      <OctagonAlert className="mt-0.5 size-4 shrink-0 text-critical" />
      <p className="min-w-0">
        <strong className="font-semibold text-critical">
          The audit log does not check out ({chainLabel(first.chain)}).
        </strong>{' '}
        <SafeText text={first.detail} />{' '}
        <Link href="/audit/logs" prefetch={false} className="link whitespace-nowrap">
          {others.length > 0 ? `See all ${others.length + 1} alarms` : 'See the log'}
        </Link>
      </p>
    </div>
  )
}
