import { clsx } from 'clsx'
import { FieldChange } from '@/components/review/changes/changes-view'
import { compareRevisions } from '@/components/review/changes/compare-revisions'
import { RadiusBadge } from '@/components/tool/radius-badge'
import { StatusBadge } from '@/components/tool/status-badge'
import { FindingsBadge } from '@/components/tool/tool-flags'
import { ToolLink } from '@/components/tool/tool-link'
import { Badge } from '@/components/ui/badge'
import { countOf } from '@/components/ui/count-of'
import { SafeText } from '@/components/ui/safe-text'
import type { Query } from '@/lib/api/route'
import type { Edit } from '@/lib/sources/load-edits'
import type { ReviewedTool } from '@/lib/sources/review-change-set'
import { beyondLabel } from './beyond-label'

/** A diff that draws up to this many characters, apart from unchanged lines, is open at once. */
const SHORT = 1200

export function ChangedToolRow({ row, list }: { row: ReviewedTool; list: Query }) {
  const { tool, calls, superseded, waiting, edit, beyond } = row
  const label = beyondLabel(row)
  return (
    <li className="px-4 py-2 has-[[data-row]:focus]:bg-selected">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <div className="min-w-0 flex-1 max-md:basis-full">
          <ToolLink tool={tool} list={list} />
        </div>
        {label && <Badge tone={beyond === 'never-approved' ? 'unknown' : 'medium'}>{label}</Badge>}
        {superseded ? (
          <Badge tone="unknown">Changed again since</Badge>
        ) : (
          !waiting && <StatusBadge status={tool.status} />
        )}
        <FindingsBadge tool={tool} />
        {calls > 0 && <span className="text-xs text-muted tabular-nums">{countOf(calls, 'call')}</span>}
        <span className="md:w-19">
          <RadiusBadge radius={tool.radius} />
        </span>
      </div>
      {edit && <InlineEdit edit={edit} />}
    </li>
  )
}

function InlineEdit({ edit: { before, after } }: { edit: Edit }) {
  const { sentence, widens, fields } = compareRevisions(before, after)
  if (fields.length === 0)
    return <p className="mt-1 text-xs text-muted">It is back to the revision that was last approved.</p>
  const parts = fields.flatMap((field) =>
    'prose' in field ? field.prose : field.code.flatMap(({ edit, parts }) => (edit === 'same' ? [] : parts)),
  )
  return (
    <details open={parts.reduce((length, { text }) => length + text.length, 0) <= SHORT} className="mt-1">
      <summary className={clsx('text-xs', widens ? 'font-medium text-high' : 'text-muted')}>
        <SafeText text={sentence} />
      </summary>
      <div className="mt-1 divide-y overflow-clip rounded-md border bg-surface">
        {fields.map((field) => (
          <div key={field.label}>
            {fields.length > 1 && (
              <p className="px-3 pt-1.5 text-xs text-muted first-letter:uppercase">{field.label}</p>
            )}
            <FieldChange field={field} />
          </div>
        ))}
      </div>
    </details>
  )
}
