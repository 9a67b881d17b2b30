'use client'

import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { DialogActions } from '@/components/ui/dialog'
import { Field } from '@/components/ui/field'
import { Problem } from '@/components/ui/problem'
import { toast } from '@/components/ui/toast'
import { useFormAction } from '@/components/ui/use-action'
import { chainApi } from './chain-names'

const TAIL_BYTES = 4096

export function PruneForm({ chain, onDone }: { chain: string; onDone: () => void }) {
  const { onSubmit, pending, problem } = useFormAction(async (form) => {
    const tail = await (form.get('export') as File).slice(-TAIL_BYTES).text()
    const closing = tail.trim().split('\n').at(-1) ?? ''
    if (!closing.startsWith('{"type":"checkpoint"'))
      throw new Error('This file is not a whole export: no checkpoint closes it.')
    const { first, through } = await api<{ first: number; through: number }>(
      'POST',
      chainApi(chain, 'prune'),
      new Blob([closing]),
    )
    toast(`Pruned events ${first} to ${through}.`)
    onDone()
  })
  return (
    <form onSubmit={onSubmit} className="flex flex-col gap-3">
      <Field label="The export" hint="Only its last line is sent.">
        <input
          name="export"
          type="file"
          required
          className="file:mr-2 file:rounded-md file:border file:border-line-strong file:px-2 file:py-1"
        />
      </Field>
      <Problem problem={problem} />
      <DialogActions>
        <Button type="submit" variant="danger" pending={pending}>
          Prune these events
        </Button>
      </DialogActions>
    </form>
  )
}
