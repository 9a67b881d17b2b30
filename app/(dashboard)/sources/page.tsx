import { Plug } from 'lucide-react'
import { chooseTenant, type SettingsPageProps } from '@/components/settings/choose-tenant'
import { TenantPicker } from '@/components/settings/tenant-picker'
import { RefreshOnReturn } from '@/components/shell/refresh-on-return'
import { AttachUpstream } from '@/components/sources/attach/attach-upstream'
import { ImportFile } from '@/components/sources/import/import-file'
import { SourceTable } from '@/components/sources/source-table'
import { Card } from '@/components/ui/card'
import { EmptyState } from '@/components/ui/empty-state'
import { Page, PageHeader } from '@/components/ui/page'
import { TabTitle } from '@/components/ui/tab-title'
import { ALL_TENANTS, can } from '@/lib/access/actor'
import type { Permission } from '@/lib/access/permissions'
import { requirePerson } from '@/lib/access/require-person'
import { findSources } from '@/lib/sources/find-sources'
import { findNamedServers } from '@/lib/sources/upstreams/find-named-servers'

export default async function SourcesPage({ searchParams }: SettingsPageProps) {
  const [person, { tenant: wanted }] = await Promise.all([requirePerson(), searchParams])
  const tenants = (await chooseTenant(person, searchParams, 'catalog.read'))?.options ?? []
  const chosen = tenants.find(({ slug }) => slug === wanted)?.slug
  const sources = await findSources(person, chosen)
  const where = (permission: Permission) =>
    (chosen ? [chosen] : tenants.map(({ slug }) => slug)).filter((slug) => can(person, permission, slug))
  const [importing, attaching] = [where('tool.author'), where('administer')]

  return (
    <Page>
      <TabTitle name="Sources" />
      <RefreshOnReturn renderedAt={Date.now()} />
      <PageHeader
        title="Sources"
        description="The servers and files that tools come from."
        actions={
          <>
            {tenants.length > 1 && (
              <TenantPicker
                tenant={chosen ?? ALL_TENANTS}
                options={[{ slug: ALL_TENANTS, name: 'All tenants' }, ...tenants]}
              />
            )}
            {importing.length > 0 && <ImportFile tenants={importing} reviewing={where('review.decide')} />}
            {attaching.length > 0 && (
              <AttachUpstream
                tenants={attaching}
                servers={can(person, 'administer', ALL_TENANTS) ? await findNamedServers(person) : []}
              />
            )}
          </>
        }
      />
      <Card flush>
        {sources.length > 0 ? (
          <SourceTable sources={sources} withTenant={tenants.length > 1 && !chosen} />
        ) : (
          <EmptyState icon={<Plug />} title="No sources yet">
            {tenants.length === 0
              ? 'A source belongs to a tenant. Create one under Settings, or ask an admin to add you to one.'
              : importing.length > 0
                ? 'Drop a file of tools anywhere on this page to review it. To serve tools as well, an admin adds the MCP server that runs them.'
                : 'Servers and files appear here once someone adds them.'}
          </EmptyState>
        )}
      </Card>
    </Page>
  )
}
