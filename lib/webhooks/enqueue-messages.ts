import { randomUUID } from 'node:crypto'
import { ALL_TENANTS } from '@/lib/access/actor'
import { type AuditEvent, describeEvent, type EventDraft } from '@/lib/audit/event'
import type { Db } from '@/lib/db/db'
import { config } from '@/lib/runtime/config'
import { messageBody, type Notice } from './message-body'
import { type Topic, topicsOf } from './topics'

const EVENTS_IN_A_MESSAGE = 20

/** Puts a change's news in the outbox, in its own transaction: for each webhook, one message a topic. */
export async function enqueueMessages(
  db: Db,
  tenant: string,
  events: { draft: EventDraft; line: string }[],
  now: Date,
): Promise<void> {
  const news = events
    .map(({ draft, line }) => ({ topics: topicsOf(draft), line }))
    .filter(({ topics }) => topics.length > 0)
  if (news.length === 0) return
  const webhooks = await db.webhook.findMany({ where: { tenant: { in: [tenant, ALL_TENANTS] } } })

  const data = webhooks.flatMap(({ id: webhookId, topics: wanted, format }) => {
    const byTopic = new Map<Topic, string[]>()
    for (const { topics, line } of news) {
      const topic = topics.find((each) => wanted.includes(each))
      if (topic && !byTopic.get(topic)?.push(line)) byTopic.set(topic, [line])
    }
    return [...byTopic].map(([topic, lines]) => ({
      id: randomUUID(),
      webhookId,
      body: messageBody(format, noticeOf(topic, tenant, lines), now),
      dueAt: now,
      createdAt: now,
    }))
  })
  if (data.length > 0) await db.webhookMessage.createMany({ data })
}

function noticeOf(topic: Topic, tenant: string, lines: string[]): Notice {
  const events = lines.slice(0, EVENTS_IN_A_MESSAGE).map((line): AuditEvent => JSON.parse(line))
  const [first, others] = [events[0] as AuditEvent, lines.length - 1]
  const text = `${describeEvent(first)}${others > 0 ? ` The same goes for ${others} more.` : ''}`
  return { topic, tenant, text, url: config().url + pathTo(tenant, first, others), count: lines.length, events }
}

function pathTo(tenant: string, first: AuditEvent, others: number): string {
  if (first.type === 'log.alarm') return '/audit'
  if (first.type === 'upstream.stale') return `/sources/${tenant}/${first.source}`
  if ('changeSetId' in first) return `/sources/${tenant}/${first.source}?changes=${first.changeSetId}`
  if (others === 0 && 'toolId' in first) return `/tools/${first.toolId}`
  const filters = new URLSearchParams({ tenant })
  if (first.type !== 'tool.expiring') filters.set('status', 'quarantined')
  return `/tools?${filters}`
}
