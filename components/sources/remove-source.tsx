'use client'

import { useRouter } from 'next/navigation'
import { api } from '@/components/ui/api'
import { countOf } from '@/components/ui/count-of'
import { Dialog } from '@/components/ui/dialog'
import { Form } from '@/components/ui/form'
import { toast } from '@/components/ui/toast'
import type { SourceView } from '@/lib/sources/find-sources'

export function RemoveSource({ source, onClose }: { source: SourceView; onClose: () => void }) {
  const { tenant, name, counts, upstream } = source
  const router = useRouter()
  async function remove() {
    await api('DELETE', `/api/v1/tenants/${tenant}/sources/${name}`)
    toast(`Removed ${name}`)
    router.push('/sources')
  }
  return (
    <Dialog
      open
      onClose={onClose}
      title={`Remove ${name}?`}
      description={`This retires ${countOf(counts.tools, 'tool')} and voids their approvals${upstream ? ', and forgets the server’s secrets' : ''}. Their history stays. To stop calls and keep the approvals, suspend it instead.`}
    >
      <Form action={remove} submit="Remove" variant="danger" refresh={false} onCancel={onClose} />
    </Dialog>
  )
}
