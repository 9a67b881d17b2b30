'use client'

import { useRouter } from 'next/navigation'
import { Button } from '@/components/ui/button'
import { EmptyState } from '@/components/ui/empty-state'
import { TabTitle } from '@/components/ui/tab-title'
import { useShortcuts } from '@/components/ui/use-shortcuts'
import { DecisionBar } from './decision-bar'
import { ReviewHeader } from './review-header'
import { ReviewPanes } from './review-panes'
import { type Triage, type TriageStart, useTriage } from './triage/use-triage'

export function Workbench(start: TriageStart) {
  const router = useRouter()
  const triage = useTriage(start)
  useShortcuts([
    { key: 'j', does: 'Next tool', run: () => triage.step(1) },
    { key: 'k', does: 'Previous tool', run: () => triage.step(-1) },
    { key: 'u', does: 'Up to the list', run: () => router.push(triage.listHref) },
  ])

  return (
    <>
      <TabTitle name={triage.screen?.shown.definition.name ?? 'Review'} />
      <Bench triage={triage} />
    </>
  )
}

function Bench({ triage }: { triage: Triage }) {
  const { screen, problem } = triage
  if (problem)
    return (
      <EmptyState title="This tool could not be loaded" actions={<Button onClick={triage.reload}>Try again</Button>}>
        {problem.message}
      </EmptyState>
    )
  if (!screen)
    return (
      <p role="status" aria-busy="true" className="p-6 text-muted">
        Loading the tool…
      </p>
    )
  // Nothing that was open or chosen for one revision carries over to another.
  return (
    <article key={`${screen.tool.id} ${screen.shown.hash}`} data-fills className="flex min-h-0 flex-1 flex-col">
      <ReviewHeader screen={screen} triage={triage} />
      <ReviewPanes screen={screen} reload={triage.reload} />
      <DecisionBar screen={screen} triage={triage} />
    </article>
  )
}
