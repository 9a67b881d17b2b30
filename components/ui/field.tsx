'use client'

import { clsx } from 'clsx'
import { Slot } from 'radix-ui'
import { type ReactNode, useId } from 'react'

type Props = { label: ReactNode; hint?: ReactNode; error?: ReactNode; className?: string; children: ReactNode }

/** Ties a label, and a hint or error, to the one control inside it. */
export function Field({ label, hint, error, className, children }: Props) {
  const id = useId()
  const note = error || hint
  return (
    <div className={clsx('flex min-w-0 flex-col gap-1', className)}>
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      <Slot.Root id={id} aria-describedby={note ? `${id}-note` : undefined} aria-invalid={error ? true : undefined}>
        {children}
      </Slot.Root>
      {note && (
        <p id={`${id}-note`} className={clsx('text-xs', error ? 'text-critical' : 'text-muted')}>
          {note}
        </p>
      )}
    </div>
  )
}
