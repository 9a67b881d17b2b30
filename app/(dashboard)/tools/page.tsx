import Link from 'next/link'
import { Catalog } from '@/components/catalog/catalog'
import { listQuery, type SearchParams } from '@/components/catalog/list-query'
import { RefreshOnReturn } from '@/components/shell/refresh-on-return'
import { Alert } from '@/components/ui/alert'
import { buttonClass } from '@/components/ui/button'
import { Page, PageHeader } from '@/components/ui/page'
import { SafeText } from '@/components/ui/safe-text'
import { TabTitle } from '@/components/ui/tab-title'
import { can } from '@/lib/access/actor'
import { requirePerson } from '@/lib/access/require-person'
import { FILTER_NAMES, FILTERS } from '@/lib/catalog/filters'
import { findTools } from '@/lib/catalog/find-tools'
import { AppError } from '@/lib/runtime/app-error'

export default async function CatalogPage({ searchParams }: { searchParams: Promise<SearchParams> }) {
  const [person, parameters] = await Promise.all([requirePerson(), searchParams])
  const page = await findTools(person, listQuery(parameters, ['limit', 'cursor'])).catch((error) => {
    if (error instanceof AppError && error.code === 'invalid') return error
    throw error
  })

  return (
    <Page wide>
      <TabTitle name="Catalog" />
      {page instanceof AppError ? (
        <>
          <PageHeader title="Catalog" />
          <Alert
            tone="critical"
            title="This link has a filter that the catalog cannot use"
            actions={
              <Link href="/tools" prefetch={false} className={buttonClass({ size: 'sm' })}>
                Show all tools
              </Link>
            }
          >
            <SafeText block text={page.message} />
          </Alert>
        </>
      ) : (
        <>
          <RefreshOnReturn renderedAt={Date.now()} />
          <Catalog
            page={page}
            list={{ sort: 'name', ...listQuery(parameters) }}
            filters={FILTER_NAMES.map((name) => ({ name, ...FILTERS[name] }))}
            mayDecide={person.memberships.some(({ tenant }) => can(person, 'review.decide', tenant))}
          />
        </>
      )}
    </Page>
  )
}
