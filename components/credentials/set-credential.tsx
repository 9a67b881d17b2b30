'use client'

import { Plus } from 'lucide-react'
import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { Field } from '@/components/ui/field'
import { FormDialog } from '@/components/ui/form-dialog'
import { Input } from '@/components/ui/input'
import { toast } from '@/components/ui/toast'
import type { Credential } from '@/lib/credentials/find-credentials'

type Props = { tenant: string; replacing?: Credential }

export function SetCredential({ tenant, replacing }: Props) {
  const title = replacing ? `Replace ${replacing.name}` : 'Add a credential'
  async function save(data: FormData) {
    await api('POST', `/api/v1/tenants/${tenant}/credentials`, {
      ...Object.fromEntries(data),
      replace: Boolean(replacing),
    })
    toast('Credential saved')
    return null
  }
  return (
    <FormDialog
      trigger={(open) => (
        <Button size={replacing ? 'sm' : 'md'} aria-label={title} onClick={open}>
          {!replacing && <Plus />} {replacing ? 'Replace' : title}
        </Button>
      )}
      title={title}
      description="The value is encrypted, and is never shown again."
      submit="Save"
      action={save}
    >
      <Field label="Name" hint="Tools ask for it by this name.">
        <Input
          name="name"
          autoComplete="off"
          required
          placeholder="billing"
          defaultValue={replacing?.name}
          readOnly={Boolean(replacing)}
        />
      </Field>
      <Field label="Origin" hint="It is sent here and nowhere else, even after a redirect.">
        <Input
          name="origin"
          type="url"
          required
          placeholder="https://api.example.com"
          defaultValue={replacing?.origin}
        />
      </Field>
      <Field label="Header">
        <Input name="header" autoComplete="off" required defaultValue={replacing?.header ?? 'Authorization'} />
      </Field>
      <Field label="Value" hint="The whole value, with “Bearer ” if the service wants it.">
        <Input name="value" type="password" required autoComplete="new-password" />
      </Field>
    </FormDialog>
  )
}
