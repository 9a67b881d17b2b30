import { Check } from 'lucide-react'
import { Card } from '@/components/ui/card'
import type { ReviewedGroup } from '@/lib/sources/review-change-set'

export function anchorOf({ outcome, fields }: ReviewedGroup): string {
  return [outcome, ...fields].join('-')
}

/** The shape of a long change set, and which of its groups are done. */
export function GroupIndex({ groups }: { groups: ReviewedGroup[] }) {
  if (groups.length < 2) return null
  return (
    <Card flush title="In this change set" className="max-lg:hidden">
      <ol className="py-1">
        {groups.map((group) => (
          <li key={anchorOf(group)}>
            <a
              href={`#${anchorOf(group)}`}
              className="flex items-center justify-between gap-2 px-4 py-1 text-xs -outline-offset-2 hover:bg-subtle"
            >
              {group.label}
              {!group.tools.some(({ waiting }) => waiting) && (
                <Check role="img" aria-label="None is waiting" className="size-3.5 shrink-0 text-muted" />
              )}
            </a>
          </li>
        ))}
      </ol>
    </Card>
  )
}
