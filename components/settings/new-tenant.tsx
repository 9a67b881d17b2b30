'use client'

import { Plus } from 'lucide-react'
import { useState } from 'react'
import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { Field } from '@/components/ui/field'
import { FormDialog } from '@/components/ui/form-dialog'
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
      <Names />
    </FormDialog>
  )
}

const slugOf = (name: string) =>
  name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join('-') ?? ''

/** The slug follows the name until it is edited. */
function Names() {
  const [name, setName] = useState('')
  const [slug, setSlug] = useState<string>()
  return (
    <>
      <Field label="Name">
        <Input
          name="name"
          placeholder="Acme Billing"
          autoComplete="off"
          required
          onChange={(event) => setName(event.target.value)}
        />
      </Field>
      <Field
        label="Slug"
        hint="Lower-case letters, digits and hyphens. It is part of the MCP address, and cannot change."
      >
        <Input
          name="slug"
          placeholder="acme-billing"
          autoComplete="off"
          autoCapitalize="none"
          required
          value={slug ?? slugOf(name)}
          onChange={(event) => setSlug(event.target.value)}
        />
      </Field>
    </>
  )
}
