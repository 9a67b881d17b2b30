import { clsx } from 'clsx'
import type { ComponentProps } from 'react'
import { TONES, type Tone } from './tone'

export function Badge({ tone = 'neutral', className, ...props }: ComponentProps<'span'> & { tone?: Tone }) {
  return (
    <span
      className={clsx(
        'inline-flex h-5 shrink-0 items-center gap-1 rounded border px-1.5 align-middle font-sans text-xs font-medium whitespace-nowrap [&_svg]:size-3 [&_svg]:shrink-0',
        TONES[tone],
        className,
      )}
      {...props}
    />
  )
}
