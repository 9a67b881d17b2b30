import Link from 'next/link'
import { notFound } from 'next/navigation'
import { orNotFound } from '@/components/shell/or-not-found'
import { RefreshOnReturn } from '@/components/shell/refresh-on-return'
import { ChangeSet } from '@/components/sources/changes/change-set'
import { ChangeSetList } from '@/components/sources/changes/change-set-list'
import { GroupIndex } from '@/components/sources/changes/group-index'
import { HealthBadge } from '@/components/sources/health-badge'
import { ImportFile } from '@/components/sources/import/import-file'
import { SourceActions } from '@/components/sources/source-actions'
import { SourceFacts } from '@/components/sources/source-facts'
import { SourceNotices } from '@/components/sources/source-notices'
import { Page, PageHeader } from '@/components/ui/page'
import { TabTitle } from '@/components/ui/tab-title'
import { can } from '@/lib/access/actor'
import type { Permission } from '@/lib/access/permissions'
import { requirePerson } from '@/lib/access/require-person'
import { findChangeSets } from '@/lib/sources/changes/find-change-sets'
import { getSource } from '@/lib/sources/find-sources'
import { reviewChangeSet } from '@/lib/sources/review-change-set'

type Props = {
  params: Promise<{ tenant: string; source: string }>
  searchParams: Promise<Record<string, string | string[] | undefined>>
}

export default async function SourcePage({ params, searchParams }: Props) {
  const [person, { tenant, source: name }, { changes, all }] = await Promise.all([
    requirePerson(),
    params,
    searchParams,
  ])
  const source = await orNotFound(getSource(person, tenant, name))
  const history = await findChangeSets(person, tenant, { source: name, limit: 30 })
  const id = typeof changes === 'string' && /^[\w-]+$/.test(changes) ? changes : history[0]?.id
  const changeSet = id === undefined ? null : await orNotFound(reviewChangeSet(person, tenant, id))
  if (changeSet && changeSet.source !== name) notFound()

  const may = (permission: Permission) => can(person, permission, tenant)
  const mayImport = source.kind === 'import' && may(source.ownerId === person.id ? 'tool.author' : 'source.sync')
  return (
    <Page>
      <TabTitle name={name} />
      <RefreshOnReturn renderedAt={Date.now()} />
      <PageHeader
        title={
          <span className="flex flex-wrap items-center gap-x-2">
            <Link href="/sources" prefetch={false} className="font-normal text-muted hover:underline">
              Sources
            </Link>
            <span className="font-normal text-muted">/ {tenant} /</span> {name} <HealthBadge source={source} />
          </span>
        }
        actions={
          <>
            {mayImport && (
              <ImportFile tenants={[tenant]} reviewing={may('review.decide') ? [tenant] : []} into={name} />
            )}
            <SourceActions
              source={source}
              may={{ sync: may('source.sync'), suspend: may('incident.respond'), administer: may('administer') }}
            />
          </>
        }
      />
      <SourceNotices source={source} />
      <SourceFacts source={source} />
      {changeSet && (
        <div className="grid items-start gap-4 lg:grid-cols-[minmax(0,1fr)_17rem]">
          <ChangeSet
            changeSet={changeSet}
            kind={source.kind}
            mayDecide={may('review.decide')}
            showAll={all === 'true'}
          />
          <aside className="grid gap-4 lg:sticky lg:top-14 lg:max-h-[calc(100dvh-4.5rem)] lg:overflow-y-auto">
            <GroupIndex groups={changeSet.groups} />
            <ChangeSetList history={history} current={changeSet.id} />
          </aside>
        </div>
      )}
    </Page>
  )
}
