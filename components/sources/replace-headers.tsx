'use client'

import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { Dialog, DialogActions } from '@/components/ui/dialog'
import { Problem } from '@/components/ui/problem'
import { toast } from '@/components/ui/toast'
import { useFormAction } from '@/components/ui/use-action'
import { HeadersField, headersOf } from './headers-field'
import { type Named, upstreamApi } from './paths'

export function ReplaceHeaders({ source, onClose }: { source: Named; onClose: () => void }) {
  const { onSubmit, pending, problem } = useFormAction(async (form) => {
    await api('PUT', upstreamApi(source, 'headers'), { headers: headersOf(form) })
    toast('Headers replaced')
    onClose()
  })
  return (
    <Dialog
      open
      onClose={onClose}
      title="Replace headers"
      description="These take the place of all the present ones, if the server accepts them. Approvals stand."
    >
      <form onSubmit={onSubmit} className="flex flex-col gap-3">
        <HeadersField />
        <Problem problem={problem} />
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" pending={pending}>
            Replace
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  )
}
