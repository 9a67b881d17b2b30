'use client'

import { api } from '@/components/ui/api'
import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import { FormDialog } from '@/components/ui/form-dialog'
import { Problem } from '@/components/ui/problem'
import { RelativeTime } from '@/components/ui/relative-time'
import { SafeText } from '@/components/ui/safe-text'
import { toast } from '@/components/ui/toast'
import { useAction } from '@/components/ui/use-action'
import { apiBase } from '@/lib/api/for-instance-and-tenant'
import type { WebhookView } from '@/lib/webhooks/find-webhooks'

const STATE_TONES = { delivered: 'neutral', pending: 'unknown', retrying: 'medium', failed: 'high' } as const

export function WebhookRow({
  tenant,
  webhook: { id, name, host, format, topics, last },
}: {
  tenant: string
  webhook: WebhookView
}) {
  const path = `${apiBase(tenant)}/webhooks/${id}`
  const test = useAction(async () => {
    const { failure } = await api<{ failure: string | null }>('POST', `${path}/test`)
    toast(failure ?? 'The test message was delivered')
  })
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3">
      <div className="min-w-0 flex-1 basis-56 wrap-anywhere">
        <p className="font-medium">
          <SafeText text={name} />
        </p>
        <p className="text-xs text-muted">
          {host} · {format === 'slack' ? 'Slack' : 'JSON'} · {topics.join(', ')}
        </p>
        {last?.failure && <p className="text-xs">{last.failure}</p>}
      </div>
      {last ? (
        <p className="flex items-center gap-2 text-xs text-muted">
          <Badge tone={STATE_TONES[last.state]} className="capitalize">
            {last.state}
          </Badge>
          <RelativeTime at={last.at} />
        </p>
      ) : (
        <p className="text-xs text-muted">Nothing sent yet</p>
      )}
      <div className="flex gap-2">
        <Button size="sm" pending={test.pending} onClick={() => test.run()}>
          Send a test
        </Button>
        <FormDialog
          trigger={(open) => (
            <Button size="sm" onClick={open}>
              Remove
            </Button>
          )}
          title="Remove this webhook?"
          description="Messages that it has not delivered yet are dropped."
          submit="Remove webhook"
          variant="danger"
          action={() => api('DELETE', path).then(() => null)}
        />
      </div>
      <Problem problem={test.problem} className="basis-full" />
    </li>
  )
}
