import type { Service } from '@/lib/server/service'
import { deliverDue, forgetOldMessages } from './deliver-messages'

export const webhookService: Service = {
  jobs: [
    { name: 'deliver-webhooks', everyMs: 2000, onEveryReplica: true, run: deliverDue },
    { name: 'forget-webhook-messages', everyMs: 3_600_000, run: forgetOldMessages },
  ],
}
