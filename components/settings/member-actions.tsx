'use client'

import { Pencil } from 'lucide-react'
import { tenantLabel, tenantPath } from '@/components/access/labels'
import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { FormDialog } from '@/components/ui/form-dialog'
import type { Membership } from '@/lib/access/actor'
import { RoleField } from './invite-person'

export function ChangeRole({ id, email, tenant, role }: Membership & { id: string; email: string }) {
  const title = `Change the role of ${email} for ${tenantLabel(tenant)}`
  const save = (data: FormData) => api('PUT', `${tenantPath(tenant)}/members/${id}`, { role: data.get('role') || null })
  return (
    <FormDialog
      trigger={(open) => (
        <Button variant="ghost" size="icon" aria-label={title} title="Change" onClick={open}>
          <Pencil />
        </Button>
      )}
      title={title}
      submit="Save"
      action={(data) => save(data).then(() => null)}
    >
      <RoleField initial={role} orNone />
    </FormDialog>
  )
}

type DeleteProps = { verb: string; email: string; path: string; effect: string }

export function DeleteAction({ verb, email, path, effect }: DeleteProps) {
  return (
    <FormDialog
      trigger={(open) => (
        <Button size="sm" aria-label={`${verb}: ${email}`} onClick={open}>
          {verb}
        </Button>
      )}
      title={`${verb}: ${email}`}
      description={effect}
      submit={verb}
      variant="danger"
      action={() => api('DELETE', path).then(() => null)}
    />
  )
}
