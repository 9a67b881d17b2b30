import { clsx } from 'clsx'
import Link from 'next/link'
import type { ReactNode } from 'react'

export type Bar = { key: string; label: ReactNode; count: number; href: string; fill?: string }

/** Horizontal bars on one scale, each a link to its rows. */
export function BarList({ bars }: { bars: Bar[] }) {
  const most = Math.max(1, ...bars.map(({ count }) => count))
  return (
    <ul className="-mx-2 flex flex-col">
      {bars.map(({ key, label, count, href, fill = 'bg-muted' }) => (
        <li key={key}>
          <Link
            href={href}
            prefetch={false}
            className="grid grid-cols-[7.5rem_1fr_3.5rem] items-center gap-3 rounded-md px-2 py-1.5 hover:bg-subtle"
          >
            <span className="first-letter:uppercase">{label}</span>
            <span className="h-2.5 rounded-sm bg-subtle">
              <span
                className={clsx('block h-full rounded-sm', fill, count > 0 && 'min-w-0.5')}
                style={{ width: `${(100 * count) / most}%` }}
              />
            </span>
            <span className="text-right tabular-nums">{count.toLocaleString('en')}</span>
          </Link>
        </li>
      ))}
    </ul>
  )
}
