import Link from 'next/link'
import { formatCount } from '@/components/ui/count-of'
import { RelativeTime } from '@/components/ui/relative-time'
import { SafeText } from '@/components/ui/safe-text'
import { Table } from '@/components/ui/table'
import type { SourceView } from '@/lib/sources/find-sources'
import { HealthBadge } from './health-badge'
import { catalogOf, sourcePage, WAITING } from './paths'

/** Those in trouble come first. */
export function SourceTable({ sources, withTenant }: { sources: SourceView[]; withTenant: boolean }) {
  const ordered = sources.toSorted((a, b) => Number(a.health === 'ok') - Number(b.health === 'ok'))
  return (
    <Table label="Sources">
      <thead>
        <tr>
          <th className="w-full">Source</th>
          <th>Health</th>
          <th className="text-right">Waiting</th>
          <th className="text-right max-sm:hidden">Approved</th>
          <th className="text-right max-sm:hidden">Tools</th>
          <th className="text-right max-sm:hidden">Last sync</th>
        </tr>
      </thead>
      <tbody>
        {ordered.map((source) => {
          const { tenant, name, upstream, counts, syncedAt } = source
          return (
            <tr key={`${tenant}/${name}`} className="tabular-nums">
              <td className="max-w-0">
                <Link href={sourcePage(source)} prefetch={false} data-row className="group block rounded-sm">
                  <span className="block truncate font-medium group-hover:underline">
                    {withTenant && <span className="font-normal text-muted">{tenant} / </span>}
                    {name}
                  </span>
                  <SafeText
                    text={upstream ? (upstream.failure ?? describeOrigin(upstream)) : 'From a file'}
                    className="block truncate text-xs text-muted"
                  />
                </Link>
              </td>
              <td>
                <HealthBadge source={source} />
              </td>
              <td className="text-right">
                {counts.waiting === 0 ? (
                  <span className="text-muted">0</span>
                ) : (
                  <Link href={catalogOf(source, WAITING)} prefetch={false} className="link font-medium">
                    {formatCount(counts.waiting)}
                  </Link>
                )}
              </td>
              <td className="text-right max-sm:hidden">{formatCount(counts.approved)}</td>
              <td className="text-right max-sm:hidden">{formatCount(counts.tools)}</td>
              <td className="text-right whitespace-nowrap text-muted max-sm:hidden">
                {syncedAt ? <RelativeTime at={syncedAt} /> : 'Never'}
              </td>
            </tr>
          )
        })}
      </tbody>
    </Table>
  )
}

function describeOrigin({ address, fromFile }: NonNullable<SourceView['upstream']>): string {
  return fromFile ? `${address}, in the servers file` : address
}
