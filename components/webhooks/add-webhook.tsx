'use client'

import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { Checkbox } from '@/components/ui/checkbox'
import { Copyable } from '@/components/ui/copyable'
import { Field } from '@/components/ui/field'
import { FormDialog } from '@/components/ui/form-dialog'
import { Input } from '@/components/ui/input'
import { Select } from '@/components/ui/select'
import { apiBase } from '@/lib/api/for-instance-and-tenant'
import { TOPIC_NAMES, TOPICS } from '@/lib/webhooks/topics'

export function AddWebhook({ tenant }: { tenant: string }) {
  async function add(form: FormData) {
    const input = { ...Object.fromEntries(form), topics: form.getAll('topics') }
    const { secret } = await api<{ secret: string }>('POST', `${apiBase(tenant)}/webhooks`, input)
    return (
      <>
        <p>
          Messages are signed with this secret, as Standard Webhooks has it. It is not shown again. Slack does not need
          it.
        </p>
        <Copyable text={secret} label="secret" />
      </>
    )
  }
  return (
    <FormDialog
      trigger={(open) => (
        <Button variant="primary" onClick={open}>
          Add webhook
        </Button>
      )}
      title="Add a webhook"
      submit="Add"
      action={add}
    >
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
    </FormDialog>
  )
}
