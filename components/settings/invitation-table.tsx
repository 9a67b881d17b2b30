import { tenantPath } from '@/components/access/labels'
import { RelativeTime } from '@/components/ui/relative-time'
import { Table } from '@/components/ui/table'
import type { InvitationView } from '@/lib/access/people/invitations'
import { ActionsHeading } from './actions-heading'
import { DeleteAction } from './member-actions'

export function InvitationTable({ tenant, invitations }: { tenant: string; invitations: InvitationView[] }) {
  return (
    <Table label="Open invitations" className="sm:min-w-2xl">
      <thead>
        <tr>
          <th>Email</th>
          <th>Role</th>
          <th className="max-sm:hidden">Invited by</th>
          <th className="max-sm:hidden">Expires</th>
          <ActionsHeading />
        </tr>
      </thead>
      <tbody>
        {invitations.map(({ id, email, role, inviter, expiresAt }) => (
          <tr key={id}>
            <td className="font-medium wrap-anywhere">{email}</td>
            <td>{role}</td>
            <td className="max-sm:hidden">{inviter}</td>
            <td className="max-sm:hidden">
              <RelativeTime at={expiresAt} />
            </td>
            <td className="text-right">
              <DeleteAction
                verb="Withdraw"
                email={email}
                path={`${tenantPath(tenant)}/invitations/${id}`}
                effect="The link stops working."
              />
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  )
}
