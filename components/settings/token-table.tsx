import { Badge } from '@/components/ui/badge'
import { RelativeTime } from '@/components/ui/relative-time'
import { SafeText } from '@/components/ui/safe-text'
import { Table } from '@/components/ui/table'
import { can, type Person, type TokenCaps } from '@/lib/access/actor'
import type { TokenView } from '@/lib/access/find-tokens'
import { ActionsHeading } from './actions-heading'
import { NotedAction, SuspendAction } from './noted-action'

type Props = { person: Person; tenant: string }

export function TokenTable({ tokens, label, ...props }: Props & { tokens: TokenView[]; label: string }) {
  return (
    <Table label={label} className="sm:min-w-3xl">
      <thead>
        <tr>
          <th>Name</th>
          <th className="max-sm:hidden">Owner</th>
          <th className="max-sm:hidden">May</th>
          <th>State</th>
          <ActionsHeading />
        </tr>
      </thead>
      <tbody>
        {tokens.map((token) => (
          <TokenRow key={token.id} token={token} {...props} />
        ))}
      </tbody>
    </Table>
  )
}

export const hasEnded = ({ state }: TokenView): boolean => state === 'revoked' || state === 'expired'

function TokenRow({ token, person, tenant }: Props & { token: TokenView }) {
  const { id, name, owner, clientId, scopes, caps, state, createdAt, expiresAt } = token
  const path = `/api/v1/tenants/${tenant}/tokens/${id}`
  const live = !hasEnded(token)
  return (
    <tr>
      <td className="max-w-64">
        <span className="font-medium wrap-anywhere">
          <SafeText text={name} />
        </span>{' '}
        {clientId && <Badge>OAuth</Badge>}
        <p className="text-xs text-muted">
          made <RelativeTime at={createdAt} /> <span className="wrap-anywhere sm:hidden">by {owner.email}</span>
        </p>
      </td>
      <td className="max-sm:hidden">{owner.email}</td>
      <td className="max-w-72 max-sm:hidden">
        {scopes.join(', ')}
        <p className="text-xs text-muted wrap-anywhere">
          <SafeText text={describeCaps(caps)} />
        </p>
      </td>
      <td className="whitespace-nowrap">
        <Badge tone={state === 'suspended' ? 'high' : 'neutral'} className="capitalize">
          {state}
        </Badge>
        {live && <p className="text-xs text-muted">expires {expiresAt ? <RelativeTime at={expiresAt} /> : 'never'}</p>}
      </td>
      <td>
        <div className="flex justify-end gap-1.5 max-sm:flex-col">
          {scopes.includes('author') && can(person, 'review.decide', tenant) && (
            <NotedAction
              verb="Revoke its tools"
              subject={name}
              path={`${path}/revoke-tools`}
              effect="Every tool of which this token wrote a revision stops serving, until it is approved again."
              grave
            />
          )}
          {live && can(person, 'incident.respond', tenant) && (
            <SuspendAction subject={name} path={path} suspended={state === 'suspended'} />
          )}
          {live && (
            <NotedAction
              verb="Revoke"
              subject={name}
              path={`${path}/revoke`}
              effect="The token stops working at once. This cannot be undone."
              grave
            />
          )}
        </div>
      </td>
    </tr>
  )
}

function describeCaps({ maxRadius, callsPerMinute, sources, tools }: TokenCaps): string {
  const only = (what: string, names?: string[]) => names && `${what}: ${names.join(', ') || 'none'}`
  return [
    maxRadius && `up to ${maxRadius} radius`,
    callsPerMinute && `${callsPerMinute} calls a minute`,
    only('sources', sources),
    only('tools', tools),
  ]
    .filter(Boolean)
    .join('; ')
}
