'use client'

import { useState } from 'react'
import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { Checkbox } from '@/components/ui/checkbox'
import { CopyButton } from '@/components/ui/copy-button'
import { Dialog, DialogActions } from '@/components/ui/dialog'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { Problem } from '@/components/ui/problem'
import { Select } from '@/components/ui/select'
import { useFormAction } from '@/components/ui/use-action'
import { apiBase } from '@/lib/api/for-instance-and-tenant'
import { TOPIC_NAMES, TOPICS } from '@/lib/webhooks/topics'

export function AddWebhook({ tenant }: { tenant: string }) {
  const [open, setOpen] = useState(false)
  return (
    <>
      <Button variant="primary" onClick={() => setOpen(true)}>
        Add webhook
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title="Add a webhook">
        <WebhookForm tenant={tenant} onDone={() => setOpen(false)} />
      </Dialog>
    </>
  )
}

function WebhookForm({ tenant, onDone }: { tenant: string; onDone(): void }) {
  const [secret, setSecret] = useState<string | null>(null)
  const { onSubmit, pending, problem } = useFormAction(async (form) => {
    const input = { ...Object.fromEntries(form), topics: form.getAll('topics') }
    setSecret((await api<{ secret: string }>('POST', `${apiBase(tenant)}/webhooks`, input)).secret)
  })

  if (secret) {
    return (
      <div className="flex flex-col gap-3">
        <p>
          Messages are signed with this secret, as Standard Webhooks has it. It is not shown again. Slack does not need
          it.
        </p>
        <code className="rounded-md border bg-subtle p-2 wrap-anywhere">{secret}</code>
        <DialogActions>
          <CopyButton text={secret} label="Copy secret" />
          <Button variant="primary" size="sm" onClick={onDone}>
            Done
          </Button>
        </DialogActions>
      </div>
    )
  }
  return (
    <form onSubmit={onSubmit} className="flex flex-col gap-3">
      <Field label="Name">
        <Input name="name" required maxLength={80} placeholder="Security channel" />
      </Field>
      <Field label="URL" hint="Stored encrypted. Only its host is shown afterwards.">
        <Input name="url" type="url" required autoComplete="off" />
      </Field>
      <Field label="Format">
        <Select name="format">
          <option value="json">JSON</option>
          <option value="slack">Slack</option>
        </Select>
      </Field>
      <fieldset className="flex flex-col gap-1.5">
        <legend className="mb-1 font-medium">Send a message when</legend>
        {TOPIC_NAMES.map((topic) => (
          <Checkbox key={topic} name="topics" value={topic} label={TOPICS[topic]} defaultChecked />
        ))}
      </fieldset>
      <Problem problem={problem} />
      <DialogActions>
        <Button onClick={onDone}>Cancel</Button>
        <Button type="submit" variant="primary" pending={pending}>
          Add
        </Button>
      </DialogActions>
    </form>
  )
}
