import { clsx } from 'clsx'
import Link from 'next/link'
import { formatCount } from '@/components/ui/count-of'
import { withQuery } from '@/components/ui/with-query'
import type { Query } from '@/lib/api/route'
import type { ToolPage } from '@/lib/catalog/find-tools'

const COUNTS = [
  { label: 'Contradicted', means: 'The code breaks a claim', filter: 'verdict', value: 'contradicted' },
  { label: 'Drifted', means: 'Changed since a decision', filter: 'reason', value: 'changed' },
  { label: 'Undeclared', means: 'Leaves a hint unsaid', filter: 'declared', value: 'false' },
] as const

export function QueueCounts({ facets, list }: { facets: ToolPage['facets']; list: Query }) {
  return (
    <ul className="flex h-full flex-col divide-y">
      {COUNTS.map(({ label, means, filter, value }) => {
        const count = facets[filter][value] ?? 0
        return (
          <li key={label} className="flex flex-1">
            <Link
              href={withQuery('/tools', { ...list, [filter]: value })}
              prefetch={false}
              className="flex flex-1 items-center gap-2 px-4 py-2 -outline-offset-2 hover:bg-subtle"
            >
              <span className="font-medium">{label}</span>
              <span className="text-xs text-muted">{means}</span>
              <span
                className={clsx(
                  'ml-auto text-lg font-semibold tabular-nums',
                  count === 0 ? 'text-muted' : filter === 'verdict' && 'text-critical',
                )}
              >
                {formatCount(count)}
              </span>
            </Link>
          </li>
        )
      })}
    </ul>
  )
}
