import type { SearchParams } from 'nuqs/server'
import { ConsentForm } from '@/components/access/consent-form'
import { DeadEnd, reasonOf } from '@/components/access/dead-end'
import { EntryCard } from '@/components/access/entry-card'
import { SafeText } from '@/components/ui/safe-text'
import { getConsentRequest } from '@/lib/access/oauth/consent'
import { requirePerson } from '@/lib/access/require-person'

export default async function ConsentPage({ searchParams }: { searchParams: Promise<SearchParams> }) {
  const person = await requirePerson()
  const pairs = Object.entries(await searchParams).flatMap(([key, values]) =>
    [values ?? []].flat().map((value) => [key, value]),
  )
  const query = new URLSearchParams(pairs).toString()
  const request = await getConsentRequest(person, query).catch(reasonOf)
  if (typeof request === 'string') return <DeadEnd title="This request cannot be answered" reason={request} />

  const { client, tenant, scopes, redirectsTo, local } = request
  const facts = {
    Application: <SafeText text={client.name} />,
    'Published by': client.publisher ?? 'Unknown: it chose its own name',
    'Access goes to': `${redirectsTo}${local ? ', a program on this computer' : ''}`,
    Tenant: tenant,
    'Acting for': person.email,
  }
  return (
    <EntryCard
      title={`Allow access to ${tenant}?`}
      lead="Allow it only if you have just asked this application to connect."
    >
      <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1 rounded-md border bg-subtle p-3">
        {Object.entries(facts).map(([term, value]) => (
          <div key={term} className="contents">
            <dt className="text-muted">{term}</dt>
            <dd className="min-w-0 font-medium wrap-anywhere">{value}</dd>
          </div>
        ))}
      </dl>
      <ConsentForm request={query} scopes={scopes} />
    </EntryCard>
  )
}
