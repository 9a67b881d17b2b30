'use client'

import { useState } from 'react'
import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { Dialog, DialogActions } from '@/components/ui/dialog'
import { Problem } from '@/components/ui/problem'
import { toast } from '@/components/ui/toast'
import { useAction } from '@/components/ui/use-action'

export function RotateKeyButton() {
  const [open, setOpen] = useState(false)
  const { run, pending, problem } = useAction(async () => {
    const { keyId } = await api<{ keyId: number }>('POST', '/api/v1/audit/rotate-key')
    toast(`Checkpoints are now signed with key ${keyId}.`)
    setOpen(false)
  })
  return (
    <>
      <Button size="sm" variant="ghost" onClick={() => setOpen(true)}>
        Rotate the key…
      </Button>
      <Dialog
        open={open}
        onClose={() => setOpen(false)}
        title="Rotate the signing key"
        description="Old exports still verify. For new ones, your auditors need the public key file again."
      >
        <Problem problem={problem} />
        <DialogActions>
          <Button variant="primary" pending={pending} onClick={() => run()}>
            Rotate
          </Button>
        </DialogActions>
      </Dialog>
    </>
  )
}
