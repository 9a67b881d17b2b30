import { PolicyForm } from '@/components/policy/policy-form'
import { chooseTenant, type SettingsPageProps } from '@/components/settings/choose-tenant'
import { NoTenant } from '@/components/settings/no-tenant'
import { TenantPicker } from '@/components/settings/tenant-picker'
import { TabTitle } from '@/components/ui/tab-title'
import { can } from '@/lib/access/actor'
import { requirePerson } from '@/lib/access/require-person'
import { getPolicy } from '@/lib/policy/get-policy'

export default async function PolicyPage({ searchParams }: SettingsPageProps) {
  const person = await requirePerson()
  const choice = await chooseTenant(person, searchParams, 'catalog.read', { orAll: true })
  if (!choice) return <NoTenant />
  const { tenant } = choice
  const view = await getPolicy(person, tenant)
  return (
    <>
      <TabTitle name="Policy" />
      <TenantPicker {...choice} />
      <PolicyForm
        key={JSON.stringify([tenant, view])}
        tenant={tenant}
        view={view}
        editable={can(person, 'administer', tenant)}
      />
    </>
  )
}
