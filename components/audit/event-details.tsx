'use client'

import { useState } from 'react'
import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { Problem } from '@/components/ui/problem'
import { SafeText } from '@/components/ui/safe-text'
import { useFormAction } from '@/components/ui/use-action'
import type { AuditEvent } from '@/lib/audit/event'
import { chainApi } from './chain-names'

export function EventDetails({ label, event, mayReveal }: { label: string; event: AuditEvent; mayReveal: boolean }) {
  const [open, setOpen] = useState(false)
  return (
    <div className="min-w-0">
      <button
        type="button"
        data-row
        title={label}
        onClick={() => setOpen(true)}
        className="link block max-w-full truncate text-left"
      >
        {label}
      </button>
      <Dialog wide open={open} onClose={() => setOpen(false)} title={label} description={event.type}>
        <div className="flex flex-col gap-4">
          {mayReveal && <RevealArguments event={event} />}
          <Json label="The event as it is recorded" value={event} />
        </div>
      </Dialog>
    </div>
  )
}

function RevealArguments({ event: { chain, seq } }: { event: AuditEvent }) {
  const [revealed, setRevealed] = useState<{ arguments: unknown } | null>(null)
  const { onSubmit, pending, problem } = useFormAction(async (form) =>
    setRevealed(await api('POST', chainApi(chain, `${seq}/reveal`), { note: form.get('note') })),
  )
  if (revealed) return <Json label="Arguments" value={revealed.arguments} />
  return (
    <form onSubmit={onSubmit} className="flex flex-col items-start gap-2">
      <Field
        label="Why do you need the arguments?"
        hint="The log will show that you revealed them, and this note."
        className="w-full"
      >
        <Input name="note" autoComplete="off" />
      </Field>
      <Problem problem={problem} />
      <Button type="submit" pending={pending}>
        Reveal arguments
      </Button>
    </form>
  )
}

function Json({ label, value }: { label: string; value: unknown }) {
  return (
    <section aria-label={label}>
      <h3 className="mb-1 font-medium">{label}</h3>
      <SafeText
        block
        text={JSON.stringify(value, null, 2)}
        className="rounded-md border bg-subtle p-3 font-mono text-xs"
      />
    </section>
  )
}
