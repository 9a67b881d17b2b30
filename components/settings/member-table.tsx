import { tenantLabel } from '@/components/access/labels'
import { Badge } from '@/components/ui/badge'
import { SafeText } from '@/components/ui/safe-text'
import { Table } from '@/components/ui/table'
import { ALL_TENANTS, can, type Person } from '@/lib/access/actor'
import type { MemberView } from '@/lib/access/people/find-members'
import { ActionsHeading } from './actions-heading'
import { ChangeRole, DeleteAction } from './member-actions'

export function MemberTable({ person, members }: { person: Person; members: MemberView[] }) {
  return (
    <Table label="Members" className="sm:min-w-2xl">
      <thead>
        <tr>
          <th>Person</th>
          <th>Roles</th>
          <th className="max-sm:hidden">Signs in with</th>
          <ActionsHeading />
        </tr>
      </thead>
      <tbody>
        {members.map(({ id, name, email, roles, password, twoFactor, sso }) => (
          <tr key={id}>
            <td className="max-w-72 wrap-anywhere">
              <span className="font-medium">{email}</span> {id === person.id && <Badge>You</Badge>}
              <p className="text-xs text-muted">
                <SafeText text={name} />
              </p>
            </td>
            <td>
              {roles.length === 0 && <span className="text-muted">None</span>}
              {roles.map(({ fromGroups, ...held }) => (
                <div key={held.tenant} className="flex min-h-7 items-center gap-1">
                  <span>
                    {held.role} <span className="text-muted">for {tenantLabel(held.tenant)}</span>
                  </span>
                  {fromGroups && <Badge>From groups</Badge>}
                  {!fromGroups && can(person, 'administer', held.tenant) && (
                    <ChangeRole id={id} email={email} {...held} />
                  )}
                </div>
              ))}
            </td>
            <td className="max-sm:hidden">
              {[sso && 'single sign-on', password && (twoFactor ? 'password and code' : 'password')]
                .filter(Boolean)
                .join(', ')}
            </td>
            <td className="text-right">
              {id !== person.id && can(person, 'administer', ALL_TENANTS) && (
                <DeleteAction
                  verb="Remove"
                  email={email}
                  path={`/api/v1/people/${id}`}
                  effect="Their sessions, tokens and OAuth grants end at once, in every tenant. Their past sign-offs stand."
                />
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  )
}
