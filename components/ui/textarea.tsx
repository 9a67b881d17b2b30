import { clsx } from 'clsx'
import type { ComponentProps } from 'react'

export function Textarea({ className, ...props }: ComponentProps<'textarea'>) {
  return <textarea rows={3} className={clsx('control block', className)} {...props} />
}
