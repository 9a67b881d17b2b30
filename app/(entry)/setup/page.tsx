import type { SearchParams } from 'nuqs/server'
import { DeadEnd, reasonOf } from '@/components/access/dead-end'
import { EntryCard } from '@/components/access/entry-card'
import { NewAccountForm } from '@/components/access/new-account-form'
import { getAdminLink } from '@/lib/access/people/claim-admin'

const FIRST = {
  title: 'Create the first admin',
  lead: 'This account administers every tenant, and invites everyone else.',
  submit: 'Create the account',
}
const RECOVERY = {
  title: 'Recover an admin',
  lead: 'This makes the account an admin for all tenants, signs it out everywhere, and turns off its two-step sign-in.',
  submit: 'Set the password',
}

export default async function SetupPage({ searchParams }: { searchParams: Promise<SearchParams> }) {
  const code = String((await searchParams).code ?? '')
  const link = await getAdminLink(code).catch(reasonOf)
  if (typeof link === 'string') return <DeadEnd title="This link does not work" reason={link} />
  const { submit, ...heading } = link.email ? RECOVERY : FIRST
  return (
    <EntryCard {...heading}>
      <NewAccountForm link="setup" code={code} email={link.email} submit={submit} />
    </EntryCard>
  )
}
