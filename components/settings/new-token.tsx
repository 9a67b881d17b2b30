'use client'

import { Plus } from 'lucide-react'
import { readTokenFields, TokenFields } from '@/components/access/token-fields'
import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { Copyable } from '@/components/ui/copyable'
import { Field } from '@/components/ui/field'
import { FormDialog } from '@/components/ui/form-dialog'
import { Input } from '@/components/ui/input'
import { SCOPES } from '@/lib/access/permissions'
import { ClientSetup } from './client-setup'

export function NewToken({ tenant, url }: { tenant: string; url: string }) {
  async function create(data: FormData) {
    const input = { name: data.get('name'), ...readTokenFields(data) }
    const { token } = await api<{ token: string }>('POST', `/api/v1/tenants/${tenant}/tokens`, input)
    return (
      <>
        <p>Copy it now. It is not stored, so it cannot be shown again.</p>
        <Copyable text={token} label="token" />
        <ClientSetup tenant={tenant} url={url} token={token} />
      </>
    )
  }
  return (
    <FormDialog
      trigger={(open) => (
        <Button variant="primary" onClick={open}>
          <Plus /> New token
        </Button>
      )}
      title={`New token for ${tenant}`}
      description="It acts for you, and can never sign off on a tool."
      submit="Create"
      action={create}
      wide
    >
      <Field label="Name" hint="The log shows it beside every call.">
        <Input name="name" placeholder="billing-agent" maxLength={80} autoComplete="off" required />
      </Field>
      <TokenFields scopes={SCOPES} />
    </FormDialog>
  )
}
