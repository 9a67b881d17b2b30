'use client'

import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { Field } from '@/components/ui/field'
import { FormDialog } from '@/components/ui/form-dialog'
import { Input } from '@/components/ui/input'
import { SafeText } from '@/components/ui/safe-text'
import { toast } from '@/components/ui/toast'

type Props = { verb: string; subject: string; path: string; effect: string; grave?: boolean }

/** A row's button for an action that is confirmed first, and takes a note for the log. */
export function NotedAction({ verb, subject, path, effect, grave }: Props) {
  async function act(data: FormData) {
    const reply = await api<{ revoked?: unknown[] } | undefined>('POST', path, Object.fromEntries(data))
    if (reply?.revoked) toast(`Tools revoked: ${reply.revoked.length}`)
    return null
  }
  return (
    <FormDialog
      trigger={(open) => (
        <Button size="sm" aria-label={`${verb}: ${subject}`} onClick={open}>
          {verb}
        </Button>
      )}
      title={<SafeText text={`${verb}: ${subject}`} />}
      description={effect}
      submit={verb}
      variant={grave ? 'danger' : 'primary'}
      action={act}
    >
      <Field label="Note" hint="Optional. It goes in the audit log.">
        <Input name="note" autoComplete="off" />
      </Field>
    </FormDialog>
  )
}

export function SuspendAction({ suspended, path, ...props }: Pick<Props, 'subject' | 'path'> & { suspended: boolean }) {
  return suspended ? (
    <NotedAction {...props} verb="Resume" path={`${path}/resume`} effect="Calls are served again, as before." />
  ) : (
    <NotedAction
      {...props}
      verb="Suspend"
      path={`${path}/suspend`}
      effect="Its calls are refused from the next request, until someone resumes it. Approvals are kept."
      grave
    />
  )
}
