import { KeyRound } from 'lucide-react'
import { chooseTenant, type SettingsPageProps } from '@/components/settings/choose-tenant'
import { NewToken } from '@/components/settings/new-token'
import { NoTenant } from '@/components/settings/no-tenant'
import { TenantPicker } from '@/components/settings/tenant-picker'
import { hasEnded, TokenTable } from '@/components/settings/token-table'
import { Card } from '@/components/ui/card'
import { EmptyState } from '@/components/ui/empty-state'
import { TabTitle } from '@/components/ui/tab-title'
import { findTokens } from '@/lib/access/find-tokens'
import { mcpUrl } from '@/lib/access/oauth/resource'
import { requirePerson } from '@/lib/access/require-person'

const ENDED_SHOWN = 100

export default async function TokensPage({ searchParams }: SettingsPageProps) {
  const person = await requirePerson()
  const choice = await chooseTenant(person, searchParams, 'token.own')
  if (!choice) return <NoTenant />
  const { tenant } = choice
  const tokens = await findTokens(person, tenant)
  const [live, ended] = [tokens.filter((token) => !hasEnded(token)), tokens.filter(hasEnded)]
  return (
    <>
      <TabTitle name="Tokens" />
      <TenantPicker {...choice} />
      <Card
        title="Tokens"
        description="What agents and scripts sign in with. Clients that connect by OAuth are listed here too."
        actions={<NewToken tenant={tenant} url={mcpUrl(tenant)} />}
        flush
      >
        {live.length === 0 ? (
          <EmptyState icon={<KeyRound />} title="No token is in force">
            Create one for an agent, or give a client that supports OAuth the address {mcpUrl(tenant)}
          </EmptyState>
        ) : (
          <TokenTable label="Tokens" tokens={live} person={person} tenant={tenant} />
        )}
      </Card>
      {ended.length > 0 && (
        <Card
          title="Revoked and expired"
          description={ended.length > ENDED_SHOWN && `The newest ${ENDED_SHOWN} of ${ended.length}.`}
          flush
        >
          <TokenTable label="Ended" tokens={ended.slice(0, ENDED_SHOWN)} person={person} tenant={tenant} />
        </Card>
      )}
    </>
  )
}
