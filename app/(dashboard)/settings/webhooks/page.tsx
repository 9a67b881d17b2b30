import { Webhook } from 'lucide-react'
import { chooseTenant, type SettingsPageProps } from '@/components/settings/choose-tenant'
import { NoTenant } from '@/components/settings/no-tenant'
import { TenantPicker } from '@/components/settings/tenant-picker'
import { Card } from '@/components/ui/card'
import { EmptyState } from '@/components/ui/empty-state'
import { TabTitle } from '@/components/ui/tab-title'
import { AddWebhook } from '@/components/webhooks/add-webhook'
import { WebhookRow } from '@/components/webhooks/webhook-row'
import { requirePerson } from '@/lib/access/require-person'
import { findWebhooks } from '@/lib/webhooks/find-webhooks'

export default async function WebhooksPage({ searchParams }: SettingsPageProps) {
  const person = await requirePerson()
  const choice = await chooseTenant(person, searchParams, 'administer', { orAll: true })
  if (!choice) return <NoTenant />
  const { tenant } = choice
  const webhooks = await findWebhooks(person, tenant)
  return (
    <>
      <TabTitle name="Webhooks" />
      <TenantPicker {...choice} />
      <Card
        title="Webhooks"
        description="Signed, and retried for a day. One import is one message."
        actions={<AddWebhook tenant={tenant} />}
        flush
      >
        {webhooks.length === 0 ? (
          <EmptyState icon={<Webhook />} title="No webhooks">
            Add one to hear in Slack, or in a system of your own, when a tool waits, drifts, breaks its word or expires.
          </EmptyState>
        ) : (
          <ul className="divide-y">
            {webhooks.map((webhook) => (
              <WebhookRow key={webhook.id} tenant={tenant} webhook={webhook} />
            ))}
          </ul>
        )}
      </Card>
    </>
  )
}
