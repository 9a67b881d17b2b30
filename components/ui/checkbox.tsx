import { clsx } from 'clsx'
import type { ComponentProps, ReactNode } from 'react'

type Props = Omit<ComponentProps<'input'>, 'type'> & { label?: ReactNode; hint?: ReactNode }

/** Without a `label`, give it an `aria-label`. */
export function Checkbox({ label, hint, className, ...props }: Props) {
  const box = 'size-4 shrink-0 cursor-pointer accent-ink'
  if (!label) return <input type="checkbox" className={clsx(box, 'block', className)} {...props} />
  return (
    <label className={clsx('flex cursor-pointer items-start gap-2', className)}>
      <input type="checkbox" className={clsx(box, 'mt-0.5')} {...props} />
      <span className="min-w-0">
        {label}
        {hint && <span className="block text-xs text-muted">{hint}</span>}
      </span>
    </label>
  )
}
