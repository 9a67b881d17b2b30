import Link from 'next/link'
import { OverviewCharts } from '@/components/overview/overview-charts'
import { TenantTable } from '@/components/overview/tenant-table'
import { orNotFound } from '@/components/shell/or-not-found'
import { buttonClass } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Page, PageHeader } from '@/components/ui/page'
import { TabTitle } from '@/components/ui/tab-title'
import { requirePerson } from '@/lib/access/require-person'
import { getOverview } from '@/lib/overview/get-overview'

export default async function OverviewPage({
  searchParams,
}: {
  searchParams: Promise<{ tenant?: string | string[] }>
}) {
  const tenant = (await searchParams).tenant?.toString() || undefined
  const overview = await orNotFound(getOverview(await requirePerson(), tenant))
  return (
    <Page>
      <TabTitle name="Overview" />
      <PageHeader
        title={tenant ? `Overview of ${tenant}` : 'Overview'}
        description="Each bar leads to its rows."
        actions={
          tenant && (
            <Link href="/overview" className={buttonClass({ variant: 'secondary' })}>
              All tenants
            </Link>
          )
        }
      />
      <OverviewCharts overview={overview} tenant={tenant} />
      {!tenant && overview.tenants.length > 0 && (
        <Card title="Tenants" description="Longest queue first" flush>
          <TenantTable tenants={overview.tenants} />
        </Card>
      )}
    </Page>
  )
}
