'use client'

import Link from 'next/link'
import { useState } from 'react'
import { DECISION_LABELS } from '@/components/tool/decision-labels'
import { RadiusBadge } from '@/components/tool/radius-badge'
import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { countOf } from '@/components/ui/count-of'
import { Dialog, DialogActions } from '@/components/ui/dialog'
import { Field } from '@/components/ui/field'
import { Problem } from '@/components/ui/problem'
import { SafeText } from '@/components/ui/safe-text'
import { Textarea } from '@/components/ui/textarea'
import { useFormAction } from '@/components/ui/use-action'
import type { Tool } from '@/lib/catalog/tool-view'
import type { Decision } from '@/lib/review/apply-decisions'
import type { BulkResult } from '@/lib/review/decide-tools'

type Named = Pick<Tool, 'id' | 'tenant' | 'name' | 'hash' | 'radius'>
type Props = { decision: Decision; tools: Named[]; onDecided: () => void; onClose: () => void }

const LIST = 'max-h-[40dvh] divide-y overflow-y-auto rounded-md border'

export function BulkDecision({ decision, tools, onDecided, onClose }: Props) {
  const { verb, done, means } = DECISION_LABELS[decision]
  const [result, setResult] = useState<BulkResult | null>(null)
  const { onSubmit, pending, problem } = useFormAction(async (data) => {
    const items = tools.map(({ id, hash }) => ({ id, hash }))
    setResult(await api<BulkResult>('POST', '/api/v1/reviews', { items, decision, note: data.get('note') }))
    onDecided()
  })

  if (result) {
    const { refused } = result
    const waiting = decision === 'approve' ? result.done.filter(({ status }) => status !== 'approved').length : 0
    return (
      <Dialog
        open
        wide
        onClose={onClose}
        title={`${done} ${countOf(result.done.length, 'tool')}${refused.length > 0 ? `, refused ${refused.length}` : ''}`}
        description={waiting > 0 && `Another reviewer must still approve ${waiting} of them.`}
      >
        {refused.length > 0 && (
          <ul aria-label="Refused" className={LIST}>
            {refused.map(({ id, name, reason }) => (
              <li key={id} className="px-3 py-1.5">
                <Link href={`/tools/${id}`} prefetch={false} className="link font-mono">
                  <SafeText text={name ?? id} />
                </Link>
                <SafeText block text={reason} className="text-muted" />
              </li>
            ))}
          </ul>
        )}
        <DialogActions>
          <Button onClick={onClose}>Done</Button>
        </DialogActions>
      </Dialog>
    )
  }

  const title = `${verb} ${countOf(tools.length, 'tool')}`
  return (
    <Dialog
      open
      wide
      onClose={() => !pending && onClose()}
      title={title}
      description={`${means} The record will say that this was a bulk decision.`}
    >
      <form onSubmit={onSubmit} className="flex flex-col gap-3">
        <Field
          label="Note"
          hint={decision === 'approve' && 'Tools that need a decision of their own are refused, and listed afterwards.'}
        >
          <Textarea name="note" rows={2} />
        </Field>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <ul aria-label="Selected" tabIndex={0} className={LIST}>
          {tools.map(({ id, tenant, name, hash, radius }) => (
            <li key={id} className="flex items-center gap-3 px-3 py-1.5">
              <SafeText text={`${tenant} / ${name}`} className="flex-1 font-mono" />
              <RadiusBadge radius={radius} />
              <code className="text-xs text-muted">{hash.slice(0, 8)}</code>
            </li>
          ))}
        </ul>
        <Problem problem={problem} />
        <DialogActions>
          <Button disabled={pending} onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" variant="primary" pending={pending}>
            {title}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  )
}
