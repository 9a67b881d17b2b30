'use client'

import { useRouter } from 'next/navigation'
import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { countOf } from '@/components/ui/count-of'
import { Dialog, DialogActions } from '@/components/ui/dialog'
import { Problem } from '@/components/ui/problem'
import { toast } from '@/components/ui/toast'
import { useAction } from '@/components/ui/use-action'
import type { SourceView } from '@/lib/sources/find-sources'

export function RemoveSource({ source, onClose }: { source: SourceView; onClose: () => void }) {
  const { tenant, name, counts, upstream } = source
  const router = useRouter()
  const { run, pending, problem } = useAction(
    async () => {
      await api('DELETE', `/api/v1/tenants/${tenant}/sources/${name}`)
      toast(`Removed ${name}`)
      router.push('/sources')
    },
    { refresh: false },
  )
  return (
    <Dialog
      open
      onClose={onClose}
      title={`Remove ${name}?`}
      description={`This retires ${countOf(counts.tools, 'tool')} and voids their approvals${upstream ? ', and forgets the server’s secrets' : ''}. Their history stays. To stop calls and keep the approvals, suspend it instead.`}
    >
      <Problem problem={problem} />
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button variant="danger" pending={pending} onClick={() => run()}>
          Remove
        </Button>
      </DialogActions>
    </Dialog>
  )
}
