import Link from 'next/link'
import { Card } from '@/components/ui/card'
import { RelativeTime } from '@/components/ui/relative-time'
import type { ChangeSetHead } from '@/lib/sources/changes/find-change-sets'
import { describeCounts } from '../describe-counts'
import { sourcePage } from '../paths'

export function ChangeSetList({ history, current }: { history: ChangeSetHead[]; current: string }) {
  return (
    <Card flush title="History">
      <ol className="divide-y">
        {history.map((head) => (
          <li key={head.id}>
            <Link
              href={sourcePage({ tenant: head.tenant, name: head.source }, { changes: head.id })}
              prefetch={false}
              aria-current={head.id === current ? 'page' : undefined}
              className="block px-4 py-2 -outline-offset-2 hover:bg-subtle aria-[current]:bg-selected"
            >
              <span className="flex justify-between gap-2">
                <span className="font-medium">Change set {head.number}</span>
                <RelativeTime at={head.at} className="text-xs text-muted" />
              </span>
              <span className="text-xs text-muted">{describeCounts(head)}</span>
            </Link>
          </li>
        ))}
      </ol>
    </Card>
  )
}
