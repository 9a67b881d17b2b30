'use client'

import { X } from 'lucide-react'
import { useState } from 'react'
import { DECISION_LABELS } from '@/components/tool/decision-labels'
import { Button } from '@/components/ui/button'
import { formatCount } from '@/components/ui/count-of'
import { useShortcuts } from '@/components/ui/use-shortcuts'
import type { Tool } from '@/lib/catalog/tool-view'
import type { Decision } from '@/lib/review/apply-decisions'
import { BulkDecision } from './bulk-decision'

export function SelectionBar({ selected, onClear }: { selected: Tool[]; onClear: () => void }) {
  const [asked, setAsked] = useState<{ decision: Decision; tools: Tool[] } | null>(null)
  useShortcuts([
    {
      key: 'x',
      does: 'Select the row',
      run: () => document.activeElement?.closest('tr')?.querySelector<HTMLElement>('[type=checkbox]')?.click(),
    },
  ])
  const parked = selected.every(({ status }) => status === 'parked')
  const decisions: Decision[] = parked ? ['unpark'] : ['park', 'revoke', 'reject', 'approve']

  return (
    <>
      {selected.length > 0 && (
        <section
          aria-label="Selection"
          className="sticky bottom-4 z-10 flex flex-wrap items-center justify-center gap-2 self-center rounded-xl border border-line-strong bg-surface p-2 shadow-float"
        >
          <Button variant="ghost" size="icon" aria-label="Clear the selection" onClick={onClear}>
            <X />
          </Button>
          <span className="pr-2 font-medium tabular-nums">{formatCount(selected.length)} selected</span>
          {decisions.map((decision) => (
            <Button
              key={decision}
              variant={decision === 'approve' ? 'primary' : 'secondary'}
              onClick={() => setAsked({ decision, tools: selected })}
            >
              {DECISION_LABELS[decision].verb}
            </Button>
          ))}
        </section>
      )}
      {asked && <BulkDecision {...asked} onDecided={onClear} onClose={() => setAsked(null)} />}
    </>
  )
}
