import Link from 'next/link'
import { Card } from '@/components/ui/card'
import { formatCount } from '@/components/ui/count-of'
import type { ReviewedGroup, ReviewedTool } from '@/lib/sources/review-change-set'
import { catalogOf, type Named, WAITING } from '../paths'
import { beyondLabel } from './beyond-label'
import { ChangedToolRow } from './changed-tool-row'
import { GroupDecision } from './group-decision'

/** `allHref` leads to the same page with every row drawn, and is null there. */
type Props = { group: ReviewedGroup; source: Named; mayDecide: boolean; allHref: string | null }

const FIRST_ROWS = 50

export function EditGroup({ group, source, mayDecide, allHref }: Props) {
  const { label, outcome, total, tools } = group
  const waiting = tools.filter((each) => each.waiting)
  // The stored definition of a refused tool is no longer the one that its server runs.
  const approvable = outcome === 'refused' ? [] : waiting.filter((row) => beyondLabel(row) === null)
  const ordered = total > FIRST_ROWS ? [...waiting, ...tools.filter((each) => !each.waiting)] : tools
  const rows = allHref ? ordered.slice(0, FIRST_ROWS) : ordered
  const apart = waiting.length - approvable.length

  return (
    <Card
      flush
      title={label}
      description={
        outcome !== 'removed' &&
        (waiting.length === 0
          ? 'None is waiting.'
          : `${formatCount(waiting.length)}${tools.length < total && waiting.length === tools.length ? ' or more' : ''} waiting.` +
            (apart > 0 ? ` ${formatCount(apart)} can be approved only in a review of their own.` : ''))
      }
      actions={mayDecide && <GroupDecision waiting={waiting.map(brief)} approvable={approvable.map(brief)} />}
    >
      <ol aria-label={label} className="divide-y">
        {rows.map((row) => (
          <ChangedToolRow
            key={row.tool.id}
            row={row}
            list={{ tenant: source.tenant, source: source.name, ...WAITING }}
          />
        ))}
      </ol>
      {rows.length < total && (
        <p className="flex flex-wrap gap-x-4 border-t px-4 py-2 text-muted">
          {formatCount(total - rows.length)} more are not shown.
          {allHref && (
            <Link href={allHref} prefetch={false} scroll={false} className="link text-ink">
              Show {tools.length < total ? `the first ${formatCount(tools.length)}` : 'all'}
            </Link>
          )}
          <Link href={catalogOf(source, WAITING)} prefetch={false} className="link text-ink">
            Filter and select in the catalog
          </Link>
        </p>
      )}
    </Card>
  )
}

function brief({ tool: { id, tenant, name, hash, radius } }: ReviewedTool) {
  return { id, tenant, name, hash, radius }
}
