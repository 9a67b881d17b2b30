import { ScrollText } from 'lucide-react'
import Link from 'next/link'
import { addressOf, readQuery } from '@/components/audit/audit-query'
import { ChainSummary } from '@/components/audit/chain-summary'
import { EventFilterBar } from '@/components/audit/event-filter-bar'
import { EventList } from '@/components/audit/event-list'
import { orRefusal } from '@/components/audit/or-refusal'
import type { SearchParams } from '@/components/catalog/list-query'
import { orNotFound } from '@/components/shell/or-not-found'
import { Alert } from '@/components/ui/alert'
import { buttonClass } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { EmptyState } from '@/components/ui/empty-state'
import { TabTitle } from '@/components/ui/tab-title'
import { requirePerson } from '@/lib/access/require-person'
import { findEvents } from '@/lib/audit/search/find-events'
import { findChainStates } from '@/lib/audit/watch/find-chain-states'

export default async function AuditPage({ searchParams }: { searchParams: Promise<SearchParams> }) {
  const [person, query] = [await requirePerson(), readQuery(await searchParams)]
  const found = await orRefusal(findEvents(person, query))
  const states = await orNotFound(findChainStates(person))
  const shown = states.filter(({ chain }) => [query.tenant ?? chain].flat().includes(chain))
  const { items, nextCursor } = found instanceof Error ? { items: [], nextCursor: null } : found
  const first = items[0]?.event
  const names = {
    actor: query.actor && first?.actor.id === query.actor ? first.actor.name : undefined,
    tool: query.tool && first && 'tool' in first && first.toolId === query.tool ? first.tool : undefined,
  }
  const turn = (label: string, cursor?: string) => (
    <Link href={addressOf('/audit', { ...query, cursor })} prefetch={false} className={buttonClass()}>
      {label}
    </Link>
  )
  return (
    <>
      <TabTitle name="Audit" />
      {shown.length > 0 && <ChainSummary states={shown} />}
      <EventFilterBar query={query} chains={states.map(({ chain }) => chain)} names={names} />
      {found instanceof Error ? (
        <Alert title="These filters cannot be used">{found.message}</Alert>
      ) : (
        <Card flush>
          {items.length > 0 ? (
            <EventList items={items} person={person} query={query} />
          ) : (
            <EmptyState icon={<ScrollText />} title="No events match">
              Widen the period or clear a filter. Names must match exactly.
            </EmptyState>
          )}
        </Card>
      )}
      <nav aria-label="Pages" className="flex justify-end gap-2 empty:hidden">
        {query.cursor && turn('Newest')}
        {nextCursor && turn('Older', nextCursor)}
      </nav>
    </>
  )
}
