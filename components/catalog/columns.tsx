import {
  columnVisibilityFeature,
  createColumnHelper,
  metaHelper,
  rowSelectionFeature,
  rowSortingFeature,
  tableFeatures,
} from '@tanstack/react-table'
import { CLAIM_LABELS } from '@/components/tool/claim-labels'
import { RadiusBadge } from '@/components/tool/radius-badge'
import { StatusBadge } from '@/components/tool/status-badge'
import { FindingsBadge, WorstVerdict } from '@/components/tool/tool-flags'
import { ToolLink } from '@/components/tool/tool-link'
import { Badge } from '@/components/ui/badge'
import { RelativeTime } from '@/components/ui/relative-time'
import { SafeText } from '@/components/ui/safe-text'
import type { Claim, Reached } from '@/lib/analysis/report'
import type { Query } from '@/lib/api/route'
import type { FoundTool } from '@/lib/catalog/match-tools'
import { CLAIMS } from '@/lib/definition/definition'

export const features = tableFeatures({
  columnVisibilityFeature,
  rowSelectionFeature,
  rowSortingFeature,
  tableMeta: metaHelper<{ list: Query }>(),
})
const column = createColumnHelper<typeof features, FoundTool>()

/** An accessor column is one that the server can sort by, and its id is the sort key. One with an `id` can be hidden. */
export const columns = column.columns([
  column.accessor('name', {
    header: 'Tool',
    enableHiding: false,
    cell: ({ row, table }) => <ToolLink tool={row.original} list={table.options.meta?.list ?? {}} />,
  }),
  column.accessor('tenant', { id: 'tenant', header: 'Tenant' }),
  column.display({ id: 'source', header: 'Source', cell: ({ row }) => <Quiet text={row.original.source} /> }),
  column.display({ id: 'kind', header: 'Kind', cell: ({ row }) => row.original.kind }),
  column.accessor('status', { id: 'status', header: 'Status', cell: ({ row }) => <Standing tool={row.original} /> }),
  column.accessor('radius', {
    id: 'radius',
    header: 'Radius',
    sortDescFirst: true,
    cell: ({ row }) => <Radii tool={row.original} />,
  }),
  ...CLAIMS.map((id) =>
    column.display({ id, header: CLAIM_LABELS[id], cell: ({ row }) => <Hint claim={row.original.claims[id]} /> }),
  ),
  column.display({ id: 'verdict', header: 'Verdict', cell: ({ row }) => <WorstVerdict tool={row.original} /> }),
  column.display({ id: 'findings', header: 'Findings', cell: ({ row }) => <FindingsBadge tool={row.original} /> }),
  column.display({
    id: 'collections',
    header: 'Collections',
    cell: ({ row }) => <Names reached={row.original.reach.collections} />,
  }),
  column.display({ id: 'hosts', header: 'Hosts', cell: ({ row }) => <Names reached={row.original.reach.hosts} /> }),
  column.display({ id: 'author', header: 'Author', cell: ({ row }) => <Quiet text={row.original.author?.name} /> }),
  column.display({
    id: 'hash',
    header: 'Hash',
    cell: ({ row }) => <code className="text-xs">{row.original.hash.slice(0, 8)}</code>,
  }),
  column.accessor('updatedAt', {
    id: 'updated',
    header: 'Updated',
    sortDescFirst: true,
    cell: ({ getValue }) => <RelativeTime at={getValue()} className="text-xs text-muted" />,
  }),
])

export const DEFAULT_COLUMNS = [
  'tenant',
  'source',
  'status',
  'radius',
  'destructiveHint',
  'openWorldHint',
  'verdict',
  'findings',
  'updated',
]

function Quiet({ text }: { text?: string | null }) {
  return <SafeText text={text || '–'} className="block max-w-40 truncate text-muted" />
}

function Names({ reached }: { reached: Reached[] }) {
  return <Quiet text={reached.map(({ name }) => name ?? '(computed)').join(', ')} />
}

function Standing({ tool }: { tool: FoundTool }) {
  const aside = tool.suspendedBy ? 'suspended' : tool.serving && tool.liveHash !== tool.hash && 'older revision serves'
  return (
    <>
      <StatusBadge status={tool.status} />
      {aside && <span className="block text-xs text-muted">{aside}</span>}
    </>
  )
}

function Radii({ tool: { radius, liveRadius, matched } }: { tool: FoundTool }) {
  return (
    <>
      <RadiusBadge radius={radius} />
      {liveRadius && liveRadius !== radius && <span className="block text-xs text-muted">live: {liveRadius}</span>}
      {matched === 'live' && <span className="block text-xs font-medium">live revision matches</span>}
    </>
  )
}

function Hint({ claim: { value, declared } }: { claim: Claim }) {
  const word = value ? 'yes' : 'no'
  if (!declared) return <Badge tone="unknown">{word}, by default</Badge>
  return <span className={value ? undefined : 'text-muted'}>{word}</span>
}
