'use client'

import { api } from '@/components/ui/api'
import { Dialog } from '@/components/ui/dialog'
import { Form } from '@/components/ui/form'
import { toast } from '@/components/ui/toast'
import { HeadersField, headersOf } from './headers-field'
import { type Named, upstreamApi } from './paths'

export function ReplaceHeaders({ source, onClose }: { source: Named; onClose: () => void }) {
  async function replace(form: FormData) {
    await api('PUT', upstreamApi(source, 'headers'), { headers: headersOf(form) })
    toast('Headers replaced')
    onClose()
  }
  return (
    <Dialog
      open
      onClose={onClose}
      title="Replace headers"
      description="These take the place of all the present ones, if the server accepts them. Approvals stand."
    >
      <Form action={replace} submit="Replace" onCancel={onClose}>
        <HeadersField />
      </Form>
    </Dialog>
  )
}
