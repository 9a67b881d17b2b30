'use client'

import Link from 'next/link'
import { useEffect, useRef, useState } from 'react'
import { DECISION_LABELS } from '@/components/tool/decision-labels'
import { Button, type ButtonLook, buttonClass } from '@/components/ui/button'
import { Checkbox } from '@/components/ui/checkbox'
import { countOf } from '@/components/ui/count-of'
import { Input } from '@/components/ui/input'
import { KeyHint } from '@/components/ui/kbd'
import { useShortcuts } from '@/components/ui/use-shortcuts'
import type { Status } from '@/lib/catalog/tool-state'
import type { Decision } from '@/lib/review/apply-decisions'
import { DecisionStatus } from './decision-status'
import type { Screen } from './load-screen'
import { draftNotes } from './triage/refusals'
import type { Triage } from './triage/use-triage'

const OFFERED: Record<Status, Decision[]> = {
  quarantined: ['park', 'reject', 'approve'],
  approved: ['revoke'],
  rejected: ['park', 'approve'],
  revoked: ['park', 'approve'],
  parked: ['unpark'],
  retired: [],
}
const CONTROLS: Record<Decision, { key?: string; variant: ButtonLook['variant'] }> = {
  approve: { key: 'a', variant: 'primary' },
  reject: { key: 'r', variant: 'secondary' },
  park: { key: 'p', variant: 'ghost' },
  unpark: { variant: 'secondary' },
  revoke: { variant: 'danger' },
}
/** Longer than a double click or a bouncing key, and shorter than anyone's reading. */
const SETTLE_MS = 300
/** On a phone it comes after the source, so that the way to it leads past the code. */
const BAR = 'flex shrink-0 flex-wrap items-center gap-x-4 gap-y-2 border-t bg-surface px-4 py-2.5 sm:px-6'

export function DecisionBar({ screen, triage }: { screen: Screen; triage: Triage }) {
  const { tool, shown } = screen
  if (shown.hash === tool.hash) return <Decisions key={tool.status} screen={screen} triage={triage} />
  return (
    <section aria-label="Decision" className={BAR}>
      <p className="flex-1">
        This is revision {shown.number} of {tool.revision}
        {shown.hash === tool.liveHash && ', the live one'}. Decisions are made on the newest.
      </p>
      <Link href={`/tools/${tool.id}`} prefetch={false} className={buttonClass()}>
        Go to the newest
      </Link>
    </section>
  )
}

function Decisions({ screen, triage }: { screen: Screen; triage: Triage }) {
  const { tool, twins, may } = screen
  const noteBox = useRef<HTMLInputElement>(null)
  const [note, setNote] = useState(() => draftNotes.get(tool.id) ?? '')
  const [settled, setSettled] = useState(false)
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLE_MS)
    return () => clearTimeout(timer)
  }, [])

  const needs = screen.requirements.map((need) => (need.id === 'note' ? { ...need, met: note.trim() !== '' } : need))
  const unmet = needs.filter(({ id, met }) => !met && id !== 'approvals')
  const offered = may.decide ? OFFERED[tool.status] : []
  const ready = (decision: Decision) => settled && !triage.sending && (decision !== 'approve' || unmet.length === 0)
  function decide(decision: Decision) {
    if (ready(decision)) triage.decide(decision, note)
    else if (decision === 'approve' && unmet.length === 1 && unmet[0]?.id === 'note') noteBox.current?.focus()
  }
  const hasTwins = offered.length > 0 && twins.length > 0
  useShortcuts([
    ...offered.toReversed().flatMap((decision) => {
      const { key } = CONTROLS[decision]
      return key ? [{ key, does: `${DECISION_LABELS[decision].verb}, and move on`, run: () => decide(decision) }] : []
    }),
    ...(offered.length > 0 ? [{ key: 'n', does: 'Write a note', run: () => noteBox.current?.focus() }] : []),
    ...(hasTwins
      ? [{ key: 'x', does: 'Decide for the other tenants too', run: () => triage.setWithTwins(!triage.withTwins) }]
      : []),
  ])

  return (
    <section aria-label="Decision" className={BAR}>
      <div className="min-w-0 flex-1 basis-80">
        <DecisionStatus screen={screen} needs={needs} />
      </div>
      {hasTwins && (
        <Checkbox
          label={
            <>
              Also in {countOf(twins.length, 'other tenant')} <KeyHint>x</KeyHint>
            </>
          }
          hint={
            <span className="block max-w-48 truncate" title={twins.map(({ tenant }) => tenant).join(', ')}>
              Identical in {twins.map(({ tenant }) => tenant).join(', ')}
            </span>
          }
          checked={triage.withTwins}
          onChange={({ target }) => triage.setWithTwins(target.checked)}
        />
      )}
      {offered.length > 0 && (
        <div className="flex flex-1 basis-full items-center justify-end gap-2 sm:basis-128">
          <div className="relative flex max-w-md flex-1 items-center text-muted">
            <Input
              ref={noteBox}
              aria-label="Note"
              placeholder="Note"
              maxLength={4000}
              value={note}
              className="md:pr-8"
              onChange={({ target }) => {
                setNote(target.value)
                draftNotes.set(tool.id, target.value)
              }}
              onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
            />
            <span className="pointer-events-none absolute right-2 flex">
              <KeyHint>n</KeyHint>
            </span>
          </div>
          {offered.map((decision) => {
            const { key, variant } = CONTROLS[decision]
            const { verb, means } = DECISION_LABELS[decision]
            return (
              <Button
                key={decision}
                variant={variant}
                title={means}
                aria-keyshortcuts={key}
                disabled={!ready(decision)}
                onClick={() => decide(decision)}
              >
                {verb}
                {key && <KeyHint>{key}</KeyHint>}
              </Button>
            )
          })}
        </div>
      )}
      {triage.finished && (
        <Link href={triage.listHref} prefetch={false} className={buttonClass({ variant: 'primary' })}>
          That was the last: back to the list <KeyHint>u</KeyHint>
        </Link>
      )}
    </section>
  )
}
