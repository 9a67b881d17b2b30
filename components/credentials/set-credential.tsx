'use client'

import { Plus } from 'lucide-react'
import { useState } from 'react'
import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { Dialog, DialogActions } from '@/components/ui/dialog'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { Problem } from '@/components/ui/problem'
import { toast } from '@/components/ui/toast'
import { useFormAction } from '@/components/ui/use-action'
import type { Credential } from '@/lib/credentials/find-credentials'

type Props = { tenant: string; replacing?: Credential }

export function SetCredential({ tenant, replacing }: Props) {
  const [open, setOpen] = useState(false)
  const close = () => setOpen(false)
  const title = replacing ? `Replace ${replacing.name}` : 'Add a credential'
  return (
    <>
      <Button size={replacing ? 'sm' : 'md'} aria-label={title} onClick={() => setOpen(true)}>
        {replacing ? (
          'Replace'
        ) : (
          <>
            <Plus /> {title}
          </>
        )}
      </Button>
      <Dialog open={open} onClose={close} title={title} description="The value is encrypted, and is never shown again.">
        <CredentialForm tenant={tenant} replacing={replacing} close={close} />
      </Dialog>
    </>
  )
}

function CredentialForm({ tenant, replacing, close }: Props & { close(): void }) {
  const { onSubmit, pending, problem } = useFormAction(async (data) => {
    await api('POST', `/api/v1/tenants/${tenant}/credentials`, {
      ...Object.fromEntries(data),
      replace: Boolean(replacing),
    })
    toast('Credential saved')
    close()
  })
  return (
    <form onSubmit={onSubmit} autoComplete="off" className="flex flex-col gap-3">
      <Field label="Name" hint="Tools ask for it by this name.">
        <Input
          name="name"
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
        <Input name="header" required defaultValue={replacing?.header ?? 'Authorization'} />
      </Field>
      <Field label="Value" hint="The whole value, with “Bearer ” if the service wants it.">
        <Input name="value" type="password" required autoComplete="new-password" />
      </Field>
      <Problem problem={problem} />
      <DialogActions>
        <Button onClick={close}>Cancel</Button>
        <Button type="submit" variant="primary" pending={pending}>
          Save
        </Button>
      </DialogActions>
    </form>
  )
}
