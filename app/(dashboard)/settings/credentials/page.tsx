import { KeyRound } from 'lucide-react'
import { DeleteCredential } from '@/components/credentials/delete-credential'
import { SetCredential } from '@/components/credentials/set-credential'
import { chooseTenant, type SettingsPageProps } from '@/components/settings/choose-tenant'
import { NoTenant } from '@/components/settings/no-tenant'
import { TenantPicker } from '@/components/settings/tenant-picker'
import { Card } from '@/components/ui/card'
import { EmptyState } from '@/components/ui/empty-state'
import { RelativeTime } from '@/components/ui/relative-time'
import { TabTitle } from '@/components/ui/tab-title'
import { requirePerson } from '@/lib/access/require-person'
import { findCredentials } from '@/lib/credentials/find-credentials'

export default async function CredentialsPage({ searchParams }: SettingsPageProps) {
  const person = await requirePerson()
  const choice = await chooseTenant(person, searchParams, 'administer', { orAll: false })
  if (!choice) return <NoTenant />
  const { tenant } = choice
  const credentials = await findCredentials(person, tenant)
  return (
    <>
      <TabTitle name="Host credentials" />
      <TenantPicker {...choice} />
      <Card
        key={tenant}
        title="Host credentials"
        description="Each is added to requests to one origin, for approved tools that name it. No handler sees its value."
        actions={<SetCredential tenant={tenant} />}
        flush
      >
        {credentials.length === 0 ? (
          <EmptyState icon={<KeyRound />} title="No credentials">
            Add an API key here, and have a tool list its name under <code>credentials</code>, so that the key stays out
            of the code.
          </EmptyState>
        ) : (
          <ul className="divide-y">
            {credentials.map((credential) => (
              <li
                key={credential.name}
                className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 px-4 py-3"
              >
                <div className="min-w-0 wrap-anywhere">
                  <p>
                    <span className="font-mono font-semibold">{credential.name}</span> for {credential.origin}
                  </p>
                  <p className="text-xs text-muted">
                    In the {credential.header} header. Set by {credential.updatedBy},{' '}
                    <RelativeTime at={credential.updatedAt} />.
                  </p>
                </div>
                <div className="flex gap-2">
                  <SetCredential tenant={tenant} replacing={credential} />
                  <DeleteCredential tenant={tenant} name={credential.name} />
                </div>
              </li>
            ))}
          </ul>
        )}
      </Card>
    </>
  )
}
