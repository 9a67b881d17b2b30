'use client'

import { useState } from 'react'
import { Alert } from '@/components/ui/alert'
import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { CopyButton } from '@/components/ui/copy-button'
import { Dialog, DialogActions } from '@/components/ui/dialog'
import { Problem } from '@/components/ui/problem'
import { SafeText } from '@/components/ui/safe-text'
import { toast } from '@/components/ui/toast'
import { useAction, useFormAction } from '@/components/ui/use-action'
import { ALL_TENANTS } from '@/lib/access/actor'
import { apiBase } from '@/lib/api/for-instance-and-tenant'
import type { PolicyView } from '@/lib/policy/get-policy'
import type { Rules } from '@/lib/policy/policy'
import type { PolicyPreview } from '@/lib/policy/preview-policy'
import { PolicyFields } from './policy-fields'
import { rulesOfForm } from './rules-of-form'

export function PolicyForm({ tenant, view, editable }: { tenant: string; view: PolicyView; editable: boolean }) {
  const path = `${apiBase(tenant)}/policy`
  const [draft, setDraft] = useState<{ rules: Rules; preview: PolicyPreview } | null>(null)
  const check = useFormAction(
    async (form) => {
      const rules = rulesOfForm(form, view)
      setDraft({ rules, preview: await api<PolicyPreview>('POST', `${path}/preview`, rules) })
    },
    { refresh: false },
  )
  const save = useAction(async () => {
    await api('PUT', path, draft?.rules)
    setDraft(null)
    toast('Saved the policy')
  })

  return (
    <>
      <form onSubmit={check.onSubmit} className="flex flex-col gap-4">
        <p className="text-muted">
          {tenant === ALL_TENANTS
            ? 'This holds in every tenant. Each can tighten it further.'
            : "A tenant can only tighten the instance's policy."}
          {!editable && ' Only an admin can change it.'}
        </p>
        <fieldset disabled={!editable} className="flex min-w-0 flex-col gap-4">
          <PolicyFields view={view} inherits={tenant !== ALL_TENANTS} />
        </fieldset>
        <Problem problem={check.problem} />
        <div className="flex flex-wrap items-center justify-between gap-2">
          <CopyButton text={JSON.stringify(view.policy, null, 2)} label="Copy the policy in force as JSON" />
          {editable && (
            <Button type="submit" variant="primary" pending={check.pending}>
              Preview and save
            </Button>
          )}
        </div>
      </form>
      <Dialog
        open={draft !== null}
        onClose={() => setDraft(null)}
        title="Save this policy?"
        wide={Boolean(draft?.preview.total)}
      >
        <div className="flex flex-col gap-3">
          {draft && <Consequences preview={draft.preview} />}
          <Problem problem={save.problem} />
          <DialogActions>
            <Button onClick={() => setDraft(null)}>Cancel</Button>
            <Button
              variant={draft?.preview.total ? 'danger' : 'primary'}
              pending={save.pending}
              onClick={() => save.run()}
            >
              Save policy
            </Button>
          </DialogActions>
        </div>
      </Dialog>
    </>
  )
}

function Consequences({ preview: { total, tools } }: { preview: PolicyPreview }) {
  if (total === 0) return <p>No tool leaves service.</p>
  return (
    <>
      <Alert
        tone="high"
        title={`${total.toLocaleString('en')} ${total === 1 ? 'tool leaves' : 'tools leave'} service at once`}
      >
        Each goes back to the queue, and needs a new sign-off.
      </Alert>
      <ul className="max-h-72 divide-y overflow-y-auto rounded-md border">
        {tools.map(({ id, tenant, name, detail }) => (
          <li key={id} className="flex flex-wrap justify-between gap-x-4 px-3 py-1.5">
            <a href={`/tools/${id}`} target="_blank" rel="noreferrer" className="link font-mono wrap-anywhere">
              <SafeText text={`${tenant} / ${name}`} />
            </a>
            <span className="text-muted">
              <SafeText text={detail} />
            </span>
          </li>
        ))}
      </ul>
      {total > tools.length && <p className="text-muted">And {(total - tools.length).toLocaleString('en')} more.</p>}
    </>
  )
}
