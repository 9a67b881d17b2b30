import type { SearchParams } from 'nuqs/server'
import { DeadEnd, reasonOf } from '@/components/access/dead-end'
import { EntryCard } from '@/components/access/entry-card'
import { JoinForm } from '@/components/access/join-form'
import { tenantLabel } from '@/components/access/labels'
import { NewAccountForm } from '@/components/access/new-account-form'
import { SignInForm } from '@/components/access/sign-in-form'
import { SsoLink } from '@/components/access/sso-link'
import { getInvitation } from '@/lib/access/people/accept-invitation'
import { currentPerson } from '@/lib/access/require-person'

export default async function InvitationPage({ searchParams }: { searchParams: Promise<SearchParams> }) {
  const code = String((await searchParams).code ?? '')
  const invitation = await getInvitation(code).catch(reasonOf)
  if (typeof invitation === 'string') return <DeadEnd title="This link does not work" reason={invitation} />

  const { email, tenant, role, inviter, hasAccount } = invitation
  const here = `/invitation?${new URLSearchParams({ code })}`
  const heading = {
    title: 'You are invited',
    lead: `${inviter} invites ${email} to be ${role} for ${tenantLabel(tenant)}.`,
  }
  if ((await currentPerson())?.email === email) {
    return (
      <EntryCard {...heading}>
        <JoinForm code={code} />
      </EntryCard>
    )
  }
  return (
    <EntryCard {...heading}>
      {hasAccount && <p>Sign in to your account to accept.</p>}
      <SsoLink next={here} />
      {hasAccount ? (
        <SignInForm next={here} email={email} />
      ) : (
        <NewAccountForm link="invitation" code={code} email={email} submit="Create the account" />
      )}
    </EntryCard>
  )
}
