'use client'

import { Plus } from 'lucide-react'
import { FormDialog } from '@/components/access/form-dialog'
import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'

export function NewTenant() {
  return (
    <FormDialog
      trigger={(open) => (
        <Button variant="primary" onClick={open}>
          <Plus /> New tenant
        </Button>
      )}
      title="New tenant"
      submit="Create"
      action={(data) => api('POST', '/api/v1/tenants', Object.fromEntries(data)).then(() => null)}
    >
      <Field label="Name">
        <Input name="name" placeholder="Acme Billing" autoComplete="off" required />
      </Field>
      <Field
        label="Slug"
        hint="Lower-case letters, digits and hyphens. It is part of the MCP address, and cannot change."
      >
        <Input name="slug" placeholder="acme-billing" autoComplete="off" autoCapitalize="none" required />
      </Field>
    </FormDialog>
  )
}
