import { Building2 } from 'lucide-react'
import Link from 'next/link'
import { buttonClass } from '@/components/ui/button'
import { EmptyState } from '@/components/ui/empty-state'
import { TabTitle } from '@/components/ui/tab-title'

export function NoTenant() {
  return (
    <>
      <TabTitle name="Settings" />
      <EmptyState
        icon={<Building2 />}
        title="No tenant to show here"
        actions={
          <Link href="/settings/tenants" className={buttonClass()}>
            See your tenants
          </Link>
        }
      >
        These settings belong to a tenant. Create one, or ask an admin for a role that reaches them.
      </EmptyState>
    </>
  )
}
