import Link from 'next/link'
import type { Overview } from '@/lib/overview/get-overview'
import { linkTo } from './links'

const SERIES = [
  { key: 'calls', type: 'call.finished', fill: 'bg-muted' },
  { key: 'refusals', type: 'call.refused', fill: 'bg-high' },
] as const

/** Calls and refusals have a scale each, so that a handful of refusals is not lost under thousands of calls. */
export function CallsChart({ days, tenant }: { days: Overview['days']; tenant?: string }) {
  return (
    <div className="grid gap-6 md:grid-cols-2">
      {SERIES.map(({ key, type, fill }) => {
        const most = Math.max(...days.map((day) => day[key]))
        const total = days.reduce((sum, day) => sum + day[key], 0)
        return (
          <figure key={key} className="min-w-0">
            <figcaption className="mb-2 flex justify-between">
              <span>
                <strong className="font-semibold tabular-nums">{total.toLocaleString('en')}</strong>{' '}
                {total === 1 ? key.slice(0, -1) : key}
              </span>
              {most > 0 && <span className="text-xs text-muted">busiest day: {most.toLocaleString('en')}</span>}
            </figcaption>
            <ul className="flex h-24 border-b border-line-strong">
              {days.map(({ day, [key]: count }) => (
                <li key={day} className="min-w-0 flex-1">
                  <Link
                    href={linkTo('/audit', tenant, { type, from: day, to: day })}
                    prefetch={false}
                    aria-label={`${day}: ${count} ${key}`}
                    title={`${day}: ${count.toLocaleString('en')} ${key}`}
                    className="flex h-full items-end px-0.5 hover:bg-subtle"
                  >
                    {count > 0 && (
                      <span
                        className={`min-h-0.5 w-full rounded-t-sm ${fill}`}
                        style={{ height: `${(100 * count) / most}%` }}
                      />
                    )}
                  </Link>
                </li>
              ))}
            </ul>
            <p className="mt-1 flex justify-between text-xs text-muted">
              <span>{days[0]?.day}</span>
              <span>today</span>
            </p>
          </figure>
        )
      })}
    </div>
  )
}
