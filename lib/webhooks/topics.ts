import type { EventDraft } from '@/lib/audit/event'

export const TOPICS = {
  quarantine: 'A tool waits for review',
  drift: "A source's tools have changed, or can no longer be checked",
  breach: 'A tool broke its declaration, or a tool or log was tampered with',
  expiry: 'An approval is about to expire, or has',
} as const

export type Topic = keyof typeof TOPICS
export const TOPIC_NAMES = Object.keys(TOPICS) as Topic[]

/** The topics under which an event is news, the main one first. An import's or sync's tools are told by its summary alone. */
export function topicsOf(event: EventDraft): Topic[] {
  if ('changeSetId' in event) {
    const topics: Topic[] = event.changed + event.removed + event.refused > 0 ? ['drift'] : []
    return event.waiting > 0 ? [...topics, 'quarantine'] : topics
  }
  if (event.type === 'tool.created' || event.type === 'tool.revised') {
    return event.direct && event.status === 'quarantined' ? ['quarantine'] : []
  }
  if (event.type === 'upstream.stale') return ['drift']
  if (event.type === 'log.alarm') return ['breach']
  if (event.type === 'tool.expiring') return ['expiry']
  if (event.type !== 'tool.quarantined' || event.reason === 'refused') return []
  if (event.reason === 'expired') return ['expiry', 'quarantine']
  return event.reason === 'breach' || event.reason === 'tampered' ? ['breach', 'quarantine'] : ['quarantine']
}
