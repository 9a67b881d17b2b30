import type { AuditEvent } from '@/lib/audit/event'
import type { Topic } from './topics'

export const FORMATS = ['json', 'slack'] as const

/** `count` is the number of events, of which `events` holds the first few. */
export type Notice = {
  topic: Topic | 'test'
  tenant: string
  text: string
  url: string
  count: number
  events: AuditEvent[]
}

export function messageBody(format: string, { topic, ...data }: Notice, now: Date): string {
  if (format !== 'slack') return JSON.stringify({ type: `countersign.${topic}`, timestamp: now.toISOString(), data })
  // A tool's name or a collection's must not be able to mention a channel, or pose as a link.
  const text = `[${data.tenant}] ${data.text}`.slice(0, 2900)
  return JSON.stringify({
    text: text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
    mrkdwn: false,
    unfurl_links: false,
    blocks: [
      { type: 'section', text: { type: 'plain_text', text, emoji: false } },
      { type: 'section', text: { type: 'mrkdwn', text: `<${data.url.replaceAll('&', '&amp;')}|Open in Countersign>` } },
    ],
  })
}
