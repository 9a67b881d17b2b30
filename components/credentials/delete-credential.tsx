'use client'

import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { FormDialog } from '@/components/ui/form-dialog'

export function DeleteCredential({ tenant, name }: { tenant: string; name: string }) {
  return (
    <FormDialog
      trigger={(open) => (
        <Button size="sm" aria-label={`Delete ${name}`} onClick={open}>
          Delete
        </Button>
      )}
      title={`Delete ${name}?`}
      description="Tools that name it will fail at their next request, until it is added again."
      submit="Delete"
      variant="danger"
      action={() => api('DELETE', `/api/v1/tenants/${tenant}/credentials/${name}`).then(() => null)}
    />
  )
}
