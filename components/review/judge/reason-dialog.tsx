'use client'

import type { ReactNode } from 'react'
import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { Dialog, DialogActions } from '@/components/ui/dialog'
import { Field } from '@/components/ui/field'
import { Problem } from '@/components/ui/problem'
import { Textarea } from '@/components/ui/textarea'
import { useFormAction } from '@/components/ui/use-action'

type Props = {
  title: string
  description: string
  verb: string
  path: string
  /** Posted to `path`, with the reason and any fields among the children. */
  body?: object
  reasonOptional?: boolean
  reload: () => Promise<void>
  onClose: () => void
  children?: ReactNode
}

export function ReasonDialog({
  title,
  description,
  verb,
  path,
  body,
  reasonOptional,
  reload,
  onClose,
  children,
}: Props) {
  const { onSubmit, pending, problem } = useFormAction(
    async (data) => {
      await api('POST', path, { ...body, ...Object.fromEntries(data) })
      await reload()
      onClose()
    },
    { refresh: false },
  )
  function close() {
    if (problem?.code === 'stale_hash') reload()
    onClose()
  }
  return (
    <Dialog open onClose={close} title={title} description={description}>
      <form onSubmit={onSubmit} className="flex flex-col gap-3">
        {children}
        <Field label="Reason" hint="It goes into the audit log.">
          <Textarea name="note" required={!reasonOptional} />
        </Field>
        <Problem problem={problem} />
        <DialogActions>
          <Button onClick={close}>Cancel</Button>
          <Button type="submit" variant="primary" pending={pending}>
            {verb}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  )
}
