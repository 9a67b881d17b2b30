'use client'

import { useState } from 'react'
import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { Dialog, DialogActions } from '@/components/ui/dialog'
import { Problem } from '@/components/ui/problem'
import { useAction } from '@/components/ui/use-action'

export function DeleteCredential({ tenant, name }: { tenant: string; name: string }) {
  const [open, setOpen] = useState(false)
  const { run, pending, problem } = useAction(() => api('DELETE', `/api/v1/tenants/${tenant}/credentials/${name}`))
  return (
    <>
      <Button size="sm" aria-label={`Delete ${name}`} onClick={() => setOpen(true)}>
        Delete
      </Button>
      <Dialog
        open={open}
        onClose={() => setOpen(false)}
        title={`Delete ${name}?`}
        description="Tools that name it will fail at their next request, until it is added again."
      >
        <Problem problem={problem} />
        <DialogActions>
          <Button onClick={() => setOpen(false)}>Cancel</Button>
          <Button variant="danger" pending={pending} onClick={() => run()}>
            Delete
          </Button>
        </DialogActions>
      </Dialog>
    </>
  )
}
