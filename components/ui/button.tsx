import { clsx } from 'clsx'
import { LoaderCircle } from 'lucide-react'
import type { ComponentProps } from 'react'

const VARIANTS = {
  primary: 'border-ink bg-ink text-canvas hover:opacity-85',
  secondary: 'border-line-strong bg-surface text-ink hover:bg-subtle',
  ghost: 'border-transparent text-muted hover:bg-selected hover:text-ink',
  danger: 'border-critical/40 bg-surface text-critical hover:bg-critical-soft',
}
const SIZES = { md: 'h-8 px-3', sm: 'h-7 px-2 text-xs', icon: 'size-7' }

export type ButtonLook = { variant?: keyof typeof VARIANTS; size?: keyof typeof SIZES }

/** For a link that looks like a button. */
export function buttonClass({ variant = 'secondary', size = 'md' }: ButtonLook = {}): string {
  return clsx(
    'inline-flex shrink-0 items-center justify-center gap-1.5 rounded-md border font-medium whitespace-nowrap',
    'disabled:cursor-not-allowed disabled:opacity-45 [&_svg]:size-3.5 [&_svg]:shrink-0',
    VARIANTS[variant],
    SIZES[size],
  )
}

type Props = ComponentProps<'button'> & ButtonLook & { pending?: boolean }

export function Button({ variant, size, pending, disabled, className, children, ...props }: Props) {
  return (
    <button
      type="button"
      disabled={disabled || pending}
      className={clsx(buttonClass({ variant, size }), className)}
      {...props}
    >
      {pending && <LoaderCircle className="motion-safe:animate-spin" />}
      {children}
    </button>
  )
}
