import { chooseTenant, type SettingsPageProps } from '@/components/settings/choose-tenant'
import { InvitationTable } from '@/components/settings/invitation-table'
import { InvitePerson } from '@/components/settings/invite-person'
import { MemberTable } from '@/components/settings/member-table'
import { NoTenant } from '@/components/settings/no-tenant'
import { TenantPicker } from '@/components/settings/tenant-picker'
import { Card } from '@/components/ui/card'
import { TabTitle } from '@/components/ui/tab-title'
import { findMembers } from '@/lib/access/people/find-members'
import { findInvitations } from '@/lib/access/people/invitations'
import { requirePerson } from '@/lib/access/require-person'

export default async function MembersPage({ searchParams }: SettingsPageProps) {
  const person = await requirePerson()
  const choice = await chooseTenant(person, searchParams, 'administer', { orAll: true })
  if (!choice) return <NoTenant />
  const { tenant } = choice
  const [members, invitations] = await Promise.all([findMembers(person, tenant), findInvitations(person, tenant)])
  return (
    <>
      <TabTitle name="Members" />
      <TenantPicker {...choice} />
      <Card
        title="Members"
        description="A new role starts with an invitation, also for someone who has an account."
        actions={<InvitePerson tenant={tenant} />}
        flush
      >
        <MemberTable person={person} members={members} />
      </Card>
      {invitations.length > 0 && (
        <Card title="Open invitations" flush>
          <InvitationTable tenant={tenant} invitations={invitations} />
        </Card>
      )}
    </>
  )
}
