'use client'

import { type ComponentProps, useState } from 'react'
import { BulkDecision } from '@/components/catalog/bulk-decision'
import { DECISION_LABELS } from '@/components/tool/decision-labels'
import { Button } from '@/components/ui/button'
import { formatCount } from '@/components/ui/count-of'

type Asked = Pick<ComponentProps<typeof BulkDecision>, 'decision' | 'tools'>

export function GroupDecision({ waiting, approvable }: Record<'waiting' | 'approvable', Asked['tools']>) {
  const [asked, setAsked] = useState<Asked | null>(null)
  const choices: Asked[] = [
    { decision: 'park', tools: waiting },
    { decision: 'reject', tools: waiting },
    { decision: 'approve', tools: approvable },
  ]
  return (
    <>
      {choices
        .filter(({ tools }) => tools.length > 0)
        .map((choice) => (
          <Button
            key={choice.decision}
            size="sm"
            variant={choice.decision === 'approve' ? 'primary' : 'secondary'}
            onClick={() => setAsked(choice)}
          >
            {DECISION_LABELS[choice.decision].verb} {formatCount(choice.tools.length)}
          </Button>
        ))}
      {asked && <BulkDecision {...asked} onDecided={() => {}} onClose={() => setAsked(null)} />}
    </>
  )
}
