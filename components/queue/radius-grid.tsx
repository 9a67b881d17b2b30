import { clsx } from 'clsx'
import Link from 'next/link'
import { formatCount } from '@/components/ui/count-of'
import { TONES } from '@/components/ui/tone'
import { withQuery } from '@/components/ui/with-query'
import type { Query } from '@/lib/api/route'
import { radiusOf } from '@/lib/definition/radius'

const HARMS = { 'read-only': 'Read-only', additive: 'Additive', destructive: 'Destructive' }
const WORLDS = { closed: 'Closed world', open: 'Open world' }

export function RadiusGrid({ counts, list }: { counts: Record<string, number>; list: Query }) {
  return (
    <table
      aria-label="Waiting tools by blast radius"
      className="-m-1 w-[calc(100%+0.5rem)] table-fixed border-separate border-spacing-1 text-left"
    >
      <thead className="text-xs text-muted">
        <tr>
          <td className="w-12 sm:w-22" />
          {Object.values(HARMS).map((label) => (
            <th key={label} className="font-medium">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(WORLDS).map(([world, worldLabel]) => (
          <tr key={world}>
            <th scope="row" className="text-xs font-medium text-muted">
              {worldLabel}
            </th>
            {Object.entries(HARMS).map(([harm, harmLabel]) => {
              const cell = `${harm}-${world}`
              const count = counts[cell] ?? 0
              const radius = radiusOf({
                readOnlyHint: harm === 'read-only',
                destructiveHint: harm === 'destructive',
                openWorldHint: world === 'open',
              })
              return (
                <td key={cell} className="p-0">
                  <Link
                    href={withQuery('/tools', { ...list, cell })}
                    prefetch={false}
                    className={clsx(
                      'flex items-baseline justify-between rounded-md border px-3 py-2 hover:border-current max-sm:flex-col max-sm:py-1',
                      count > 0 ? TONES[radius] : 'text-muted',
                    )}
                  >
                    <span className="text-lg font-semibold tabular-nums">{formatCount(count)}</span>
                    <span className="text-xs font-medium capitalize">{radius}</span>
                    <span className="sr-only">{`${harmLabel}, ${worldLabel}`}</span>
                  </Link>
                </td>
              )
            })}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
