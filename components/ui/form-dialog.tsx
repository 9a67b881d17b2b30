'use client'

import { type ReactNode, useState } from 'react'
import { Button } from './button'
import { Dialog, DialogActions } from './dialog'
import { Form, type FormProps } from './form'

type Props = Pick<FormProps, 'submit' | 'variant' | 'children'> & {
  trigger: (open: () => void) => ReactNode
  title: ReactNode
  description?: ReactNode
  wide?: boolean
  /** What it resolves to takes the form's place, for a secret that is shown once. With nothing, the dialog closes. */
  action: (data: FormData) => Promise<ReactNode>
}

export function FormDialog({ trigger, title, description, wide, action, ...form }: Props) {
  const [open, setOpen] = useState(false)
  const [result, setResult] = useState<ReactNode>(null)
  const close = () => {
    setOpen(false)
    setResult(null)
  }
  async function send(data: FormData) {
    const shown = await action(data)
    if (shown) setResult(shown)
    else close()
  }
  return (
    <>
      {trigger(() => setOpen(true))}
      <Dialog open={open} onClose={close} title={title} description={!result && description} wide={wide}>
        {result ? (
          <div className="flex flex-col gap-3">
            {result}
            <DialogActions>
              <Button onClick={close}>Done</Button>
            </DialogActions>
          </div>
        ) : (
          <Form {...form} action={send} onCancel={close} />
        )}
      </Dialog>
    </>
  )
}
