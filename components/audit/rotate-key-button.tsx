'use client'

import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { FormDialog } from '@/components/ui/form-dialog'
import { toast } from '@/components/ui/toast'

export function RotateKeyButton() {
  async function rotate() {
    const { keyId } = await api<{ keyId: number }>('POST', '/api/v1/audit/rotate-key')
    toast(`Checkpoints are now signed with key ${keyId}.`)
    return null
  }
  return (
    <FormDialog
      trigger={(open) => (
        <Button size="sm" variant="ghost" onClick={open}>
          Rotate the key…
        </Button>
      )}
      title="Rotate the signing key"
      description="Old exports still verify. For new ones, your auditors need the public key file again."
      submit="Rotate"
      action={rotate}
    />
  )
}
