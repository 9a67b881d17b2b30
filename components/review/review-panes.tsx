'use client'

import { useEffect, useState } from 'react'
import { CLAIM_LABELS } from '@/components/tool/claim-labels'
import { TryIt } from '@/components/try-it/try-it'
import { Tabs, TabsContent, TabsList, TabsTrigger } from '@/components/ui/tabs'
import { useShortcuts } from '@/components/ui/use-shortcuts'
import { CLAIMS, type ClaimName } from '@/lib/definition/definition'
import { ChangesView } from './changes/changes-view'
import { ClaimCard } from './claim-card'
import { FindingsList } from './findings-list'
import { HistoryView } from './history/history-view'
import type { Screen } from './load-screen'
import { NoSourceView } from './no-source-view'
import { ReachList } from './reach-list'
import { SchemaView } from './schema/schema-view'
import { type Lit, SourceView } from './source/source-view'

export function ReviewPanes({ screen, reload }: { screen: Screen; reload: () => Promise<void> }) {
  const { tool, shown, rows, changes, sinceRead, history } = screen
  const { claims } = shown.report
  const [tab, setTab] = useState(
    sinceRead || (screen.restApproved && tool.status === 'quarantined') ? 'changes' : 'source',
  )
  const [choice, setChoice] = useState<{ claim?: ClaimName; lit: Lit }>(() => {
    const claim = ['contradicted', 'unproven'].flatMap((verdict) =>
      CLAIMS.filter((name) => claims[name].verdict === verdict),
    )[0]
    return { claim, lit: claim ? claims[claim].evidence : [] }
  })
  // It can arrive after the revision itself has been drawn.
  const readHash = sinceRead?.since.hash
  useEffect(() => {
    if (readHash) setTab('changes')
  }, [readHash])

  function light(lit: Lit, claim?: ClaimName) {
    setChoice({ claim, lit: [...lit] })
    setTab('source')
  }

  const changesTitle = changes?.sinceApproved ? 'Changes since approved' : 'Changes since the last revision'
  const comments = history.filter(({ kind }) => kind === 'comment').length
  const tabs = [
    {
      value: 'source',
      key: 's',
      label: rows ? 'Source' : 'Definition',
      view: rows ? (
        <SourceView rows={rows} report={shown.report} lit={choice.lit} />
      ) : (
        <NoSourceView tool={tool} definition={shown.definition} />
      ),
    },
    {
      value: 'changes',
      key: 'c',
      label: changes?.sinceApproved ? changesTitle : 'Changes',
      view: (sinceRead || changes) && (
        <>
          {sinceRead && <ChangesView title="Changes since you read it" comparison={sinceRead} />}
          {changes && changes.since.hash !== sinceRead?.since.hash && (
            <ChangesView title={changesTitle} comparison={changes} />
          )}
        </>
      ),
    },
    { value: 'schema', key: 'm', label: 'Schema', view: <SchemaView definition={shown.definition} /> },
    {
      value: 'try',
      key: 't',
      label: 'Try it',
      view: rows && screen.mayTry && (
        <div className="p-4">
          <TryIt toolId={tool.id} hash={shown.hash} inputSchema={shown.definition.inputSchema} />
        </div>
      ),
    },
    {
      value: 'history',
      key: 'h',
      label: 'History',
      count: comments,
      view: <HistoryView screen={screen} reload={reload} />,
    },
  ].filter(({ view }) => view)

  useShortcuts([
    ...(rows ? CLAIMS : []).map((name, at) => ({
      key: `${at + 1}`,
      does: `Light the lines for “${CLAIM_LABELS[name]}”`,
      run: () => light(claims[name].evidence, name),
    })),
    ...tabs.map(({ key, label, value }) => ({ key, does: `Tab: ${label}`, run: () => setTab(value) })),
  ])

  return (
    <div className="grid min-h-0 flex-1 grid-cols-1 lg:grid-cols-[minmax(20rem,30%)_minmax(0,1fr)] lg:grid-rows-1">
      <section
        aria-label="Claims"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        className="flex flex-col gap-4 p-4 -outline-offset-2 sm:pl-6 lg:overflow-y-auto"
      >
        <ul className="flex flex-col gap-2">
          {CLAIMS.map((name) => (
            <ClaimCard
              key={name}
              name={name}
              claim={claims[name]}
              withColumns={rows?.some(({ column }) => column > 1) ?? false}
              chosen={choice.claim === name}
              onChoose={rows ? (lit) => light(lit, name) : undefined}
            />
          ))}
        </ul>
        {rows && <ReachList revision={shown} />}
        {shown.report.findings.length > 0 && <FindingsList screen={screen} reload={reload} onShow={light} />}
      </section>
      <Tabs
        value={tabs.some(({ value }) => value === tab) ? tab : 'source'}
        onValueChange={setTab}
        className="flex min-h-0 flex-col bg-surface max-lg:border-t lg:border-l"
      >
        <TabsList aria-label="About this revision" className="px-2">
          {tabs.map(({ value, label, count }) => (
            <TabsTrigger key={value} value={value}>
              {label}
              {Boolean(count) && (
                <span className="rounded-full bg-selected px-1.5 text-xs text-ink">
                  {count} {count === 1 ? 'comment' : 'comments'}
                </span>
              )}
            </TabsTrigger>
          ))}
        </TabsList>
        {tabs.map(({ value, view }) => (
          <TabsContent key={value} value={value} className="relative min-h-0 flex-1 lg:overflow-y-auto">
            {view}
          </TabsContent>
        ))}
      </Tabs>
    </div>
  )
}
