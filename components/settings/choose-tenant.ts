import type { SearchParams } from 'nuqs/server'
import { ALL_TENANTS, can, type Person } from '@/lib/access/actor'
import type { Permission } from '@/lib/access/permissions'
import { findTenants } from '@/lib/tenants/find-tenants'

export type SettingsPageProps = { searchParams: Promise<SearchParams> }

export type TenantChoice = { tenant: string; options: { slug: string; name: string }[] }

/**
 * The tenant in `?tenant=`, or else the first in which the person has the permission; null if there is none.
 * With `orAll`, someone who has it over the instance is offered `ALL_TENANTS` first.
 */
export async function chooseTenant(
  person: Person,
  searchParams: SettingsPageProps['searchParams'],
  permission: Permission,
  { orAll = false } = {},
): Promise<TenantChoice | null> {
  const options = [
    ...(orAll ? [{ slug: ALL_TENANTS, name: 'All tenants' }] : []),
    ...(await findTenants(person)),
  ].filter(({ slug }) => can(person, permission, slug))
  const { tenant: wanted } = await searchParams
  const chosen = options.find(({ slug }) => slug === wanted) ?? options[0]
  return chosen ? { tenant: chosen.slug, options } : null
}
