import { clsx } from 'clsx'
import type { ComponentProps } from 'react'

/** Styles the plain `thead`, `tr`, `th` and `td` inside it, and scrolls sideways on a narrow screen. */
export function Table({ label, className, ...props }: ComponentProps<'table'> & { label: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div tabIndex={0} className="relative overflow-x-auto -outline-offset-2">
      <table aria-label={label} className={clsx('data-table', className)} {...props} />
    </div>
  )
}
