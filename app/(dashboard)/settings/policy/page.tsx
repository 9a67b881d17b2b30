import type { Metadata } from 'next'
import { PolicyForm } from '@/components/policy/policy-form'
import { chooseTenant, type SettingsPageProps } from '@/components/settings/choose-tenant'
import { NoTenant } from '@/components/settings/no-tenant'
import { TenantPicker } from '@/components/settings/tenant-picker'
import { can } from '@/lib/access/actor'
import { requirePerson } from '@/lib/access/require-person'
import { getPolicy } from '@/lib/policy/get-policy'

export const metadata: Metadata = { title: 'Policy' }

export default async function PolicyPage({ searchParams }: SettingsPageProps) {
  const person = await requirePerson()
  const choice = await chooseTenant(person, searchParams, 'catalog.read', { orAll: true })
  if (!choice) return <NoTenant />
  const { tenant } = choice
  const view = await getPolicy(person, tenant)
  return (
    <>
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
