import { Inbox } from 'lucide-react'
import Link from 'next/link'
import { FirstRun } from '@/components/queue/first-run'
import { QueueCounts } from '@/components/queue/queue-counts'
import { QueueList } from '@/components/queue/queue-list'
import { queueQuery } from '@/components/queue/queue-query'
import { RadiusGrid } from '@/components/queue/radius-grid'
import { StartReviewing } from '@/components/queue/start-reviewing'
import { RefreshOnReturn } from '@/components/shell/refresh-on-return'
import { buttonClass } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { countOf, formatCount } from '@/components/ui/count-of'
import { EmptyState } from '@/components/ui/empty-state'
import { Page, PageHeader } from '@/components/ui/page'
import { TabTitle } from '@/components/ui/tab-title'
import { withQuery } from '@/components/ui/with-query'
import { ALL_TENANTS, can } from '@/lib/access/actor'
import { requirePerson } from '@/lib/access/require-person'
import { findTools } from '@/lib/catalog/find-tools'
import { findTenants } from '@/lib/tenants/find-tenants'

export default async function QueuePage() {
  const person = await requirePerson()
  const list = queueQuery(person)
  const { total, items, facets } = await findTools(person, list)
  if (total === 0 && (await findTools(person, { limit: 1 })).total === 0) {
    const hasTenant = (await findTenants(person)).length > 0
    return <FirstRun instanceAdmin={can(person, 'administer', ALL_TENANTS)} hasTenant={hasTenant} />
  }

  const [first] = items
  return (
    <Page>
      <TabTitle name="Queue" />
      <RefreshOnReturn renderedAt={Date.now()} />
      <PageHeader
        title="Queue"
        description={`${countOf(total, 'tool')} waiting${total > 1 ? ', riskiest first' : ''}`}
        actions={
          first && <StartReviewing href={`/tools/${first.id}`} mayDecide={can(person, 'review.decide', first.tenant)} />
        }
      />
      <div className="grid gap-4 md:grid-cols-[3fr_2fr]">
        <Card>
          <RadiusGrid counts={facets.cell} list={list} />
        </Card>
        <Card flush>
          <QueueCounts facets={facets} list={list} />
        </Card>
      </div>
      <Card flush>
        {first ? (
          <QueueList tools={items} />
        ) : (
          <EmptyState
            icon={<Inbox />}
            title="Nothing is waiting"
            actions={
              <Link href="/tools" prefetch={false} className={buttonClass()}>
                Browse the catalog
              </Link>
            }
          >
            A tool comes here when it is new, when it changes, and when its sign-off no longer holds.
          </EmptyState>
        )}
      </Card>
      {total > items.length && (
        <Link href={withQuery('/tools', list)} prefetch={false} className="link self-center">
          See all {formatCount(total)} in the catalog, where you can decide in bulk
        </Link>
      )}
    </Page>
  )
}
