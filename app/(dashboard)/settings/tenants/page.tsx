import { Building2 } from 'lucide-react'
import { ActionsHeading } from '@/components/settings/actions-heading'
import { NewTenant } from '@/components/settings/new-tenant'
import { SuspendAction } from '@/components/settings/noted-action'
import { Badge } from '@/components/ui/badge'
import { Card } from '@/components/ui/card'
import { CopyButton } from '@/components/ui/copy-button'
import { EmptyState } from '@/components/ui/empty-state'
import { TabTitle } from '@/components/ui/tab-title'
import { Table } from '@/components/ui/table'
import { ALL_TENANTS, can, rolesIn } from '@/lib/access/actor'
import { mcpUrl } from '@/lib/access/oauth/resource'
import { requirePerson } from '@/lib/access/require-person'
import { findTenants } from '@/lib/tenants/find-tenants'

export default async function TenantsPage() {
  const person = await requirePerson()
  const tenants = await findTenants(person)
  const mayCreate = can(person, 'administer', ALL_TENANTS)
  return (
    <>
      <TabTitle name="Tenants" />
      <Card
        title="Tenants"
        description="Each has its own tools, tokens, policy and audit log."
        actions={mayCreate && <NewTenant />}
        flush
      >
        {tenants.length === 0 ? (
          <EmptyState icon={<Building2 />} title="No tenants yet">
            {mayCreate ? 'Create one for each team or product.' : 'Ask an admin for an invitation to one.'}
          </EmptyState>
        ) : (
          <Table label="Tenants" className="sm:min-w-2xl">
            <thead>
              <tr>
                <th>Name</th>
                <th>MCP address</th>
                <th className="max-sm:hidden">Your role</th>
                <ActionsHeading />
              </tr>
            </thead>
            <tbody>
              {tenants.map(({ slug, name, suspended }) => (
                <tr key={slug}>
                  <td className="max-w-72 min-w-28 font-medium wrap-anywhere">
                    {name} {suspended && <Badge tone="high">Suspended</Badge>}
                  </td>
                  <td>
                    <div className="flex items-center gap-1">
                      <code className="text-xs wrap-anywhere">{mcpUrl(slug)}</code>
                      <CopyButton text={mcpUrl(slug)} label={`Copy the address of ${slug}`} iconOnly />
                    </div>
                  </td>
                  <td className="max-sm:hidden">{[...new Set(rolesIn(person, slug))].join(', ')}</td>
                  <td className="text-right">
                    {can(person, 'incident.respond', slug) && (
                      <SuspendAction subject={slug} path={`/api/v1/tenants/${slug}`} suspended={suspended} />
                    )}
                  </td>
                </tr>
              ))}
            </tbody>
          </Table>
        )}
      </Card>
    </>
  )
}
