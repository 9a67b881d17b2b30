'use client'

import { api } from '@/components/ui/api'
import { Field } from '@/components/ui/field'
import { Form } from '@/components/ui/form'
import { toast } from '@/components/ui/toast'
import { chainApi } from './chain-names'

const TAIL_BYTES = 4096

export function PruneForm({ chain, onDone }: { chain: string; onDone: () => void }) {
  async function prune(form: FormData) {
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
  }
  return (
    <Form action={prune} submit="Prune these events" variant="danger" onCancel={onDone}>
      <Field label="The export" hint="Only its last line is sent.">
        <input
          name="export"
          type="file"
          required
          className="file:mr-2 file:rounded-md file:border file:border-line-strong file:px-2 file:py-1"
        />
      </Field>
    </Form>
  )
}
