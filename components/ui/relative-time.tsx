'use client'

import { useSyncExternalStore } from 'react'

const TICK_MS = 30_000
const UNITS = [
  ['y', 365 * 86_400_000],
  ['d', 86_400_000],
  ['h', 3_600_000],
  ['min', 60_000],
] as const

function subscribe(notify: () => void) {
  const timer = setInterval(notify, TICK_MS)
  return () => clearInterval(timer)
}

function relative(at: Date): string {
  const elapsed = Date.now() - at.getTime()
  const unit = UNITS.find(([, length]) => Math.abs(elapsed) >= length)
  if (!unit) return 'just now'
  const span = `${Math.floor(Math.abs(elapsed) / unit[1])} ${unit[0]}`
  return elapsed > 0 ? `${span} ago` : `in ${span}`
}

export function RelativeTime({ at, className }: { at: string | Date; className?: string }) {
  const date = new Date(at)
  const read = () => relative(date)
  const text = useSyncExternalStore(subscribe, read, read)
  const iso = date.toISOString()
  return (
    // The server's clock and the browser's may fall on either side of a minute.
    <time
      dateTime={iso}
      title={`${iso.slice(0, 19).replace('T', ' ')} UTC`}
      className={className}
      suppressHydrationWarning
    >
      {text}
    </time>
  )
}
