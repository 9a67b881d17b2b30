'use client'

import { type ReactNode, useSyncExternalStore } from 'react'
import { Button, type ButtonLook } from './button'
import { Problem } from './problem'
import { useFormAction } from './use-action'

export type FormProps = {
  action: (data: FormData) => Promise<unknown>
  submit: string
  variant?: ButtonLook['variant']
  onCancel?: () => void
  /** Another button, beside the one that submits. */
  other?: ReactNode
  /** Stretches the buttons across a narrow card. */
  stretch?: boolean
  refresh?: boolean
  children?: ReactNode
}

const never = () => () => {}

export function Form({ action, submit, variant = 'primary', onCancel, other, stretch, refresh, children }: FormProps) {
  const { onSubmit, pending, problem } = useFormAction(action, { refresh })
  // Sent before its script has loaded, a form would put its fields, passwords included, in the address.
  const ready = useSyncExternalStore(
    never,
    () => true,
    () => false,
  )
  return (
    <form onSubmit={onSubmit} className="flex flex-col gap-3">
      {children}
      <Problem problem={problem} />
      <div className={stretch ? 'mt-1 flex gap-2 *:flex-1' : 'mt-1 flex flex-wrap justify-end gap-2'}>
        {other}
        {onCancel && <Button onClick={onCancel}>Cancel</Button>}
        <Button type="submit" variant={variant} pending={pending} disabled={!ready}>
          {submit}
        </Button>
      </div>
    </form>
  )
}

/** A full load, so that the next page is drawn for the new session. It never settles, so the form stays busy. */
export function leaveFor(address: string): Promise<never> {
  location.assign(address)
  return new Promise(() => {})
}
