import { Webhook as Signer } from 'standardwebhooks'
import { db, sql } from '@/lib/db/db'
import { guardedFetch } from '@/lib/network/guarded-fetch'
import { AppError } from '@/lib/runtime/app-error'
import { type Target, unsealTarget } from './webhook-target'

const TIMEOUT_MS = 10_000
const AT_ONCE = 25
const KEPT_DAYS = 30

/** The wait before each further attempt: a little over a day in all. */
const RETRY_SECONDS = [5, 60, 300, 1800, 7200, 18_000, 36_000, 36_000]

/** Sends what is due. A message is leased while it is tried, so one replica sends it, and a crash only delays it. */
export async function deliverDue(): Promise<void> {
  // Webhooks take turns, so that one tenant's backlog cannot hold up another's news of a breach.
  const due = await sql<{ id: string }>(
    `UPDATE "WebhookMessage" SET "dueAt" = now() + interval '1 minute' WHERE id IN (
       SELECT id FROM "WebhookMessage" JOIN (
         SELECT id, row_number() OVER (PARTITION BY "webhookId" ORDER BY "dueAt") AS place
         FROM "WebhookMessage" WHERE "dueAt" <= now()) queued USING (id)
       WHERE "dueAt" <= now() ORDER BY place, "dueAt" LIMIT ${AT_ONCE} FOR UPDATE OF "WebhookMessage" SKIP LOCKED
     ) RETURNING id`,
  )
  if (due.length > 0)
    await deliverMessages(
      due.map(({ id }) => id),
      { retry: true },
    )
}

/** For each message, why it failed, or null. */
export async function deliverMessages(ids: string[], { retry }: { retry: boolean }): Promise<(string | null)[]> {
  const messages = await db().webhookMessage.findMany({ where: { id: { in: ids } }, include: { webhook: true } })
  return Promise.all(
    messages.map(async ({ id, body, attempts, webhook }) => {
      const failure = await send(unsealTarget(webhook.id, webhook.sealed), id, body)
      const wait = failure && retry ? RETRY_SECONDS[attempts] : undefined
      const dueAt = wait === undefined ? null : new Date(Date.now() + wait * 1000)
      await db().webhookMessage.updateMany({ where: { id }, data: { attempts: attempts + 1, failure, dueAt } })
      return failure
    }),
  )
}

async function send({ url, secret }: Target, id: string, body: string): Promise<string | null> {
  const now = new Date()
  const headers = {
    'content-type': 'application/json',
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': new Signer(secret).sign(id, now, body),
  }
  try {
    const response = await guardedFetch()(url, {
      method: 'POST',
      headers,
      body,
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    })
    await response.body?.cancel()
    return response.ok ? null : `The receiver answered ${response.status}.`
  } catch (error) {
    return error instanceof AppError ? error.message : 'The receiver did not answer.'
  }
}

export function forgetOldMessages(): Promise<unknown> {
  return sql(
    `DELETE FROM "WebhookMessage" WHERE "dueAt" IS NULL AND "createdAt" < now() - interval '${KEPT_DAYS} days'`,
  )
}
