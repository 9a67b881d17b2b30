import type { EventDraft, EventType } from '@/lib/audit/event'

const HARMLESS: string[] = [
  'tool.created',
  'tool.commented',
  'tool.expiring',
  'finding.waived',
  'source.imported',
  'webhook.created',
  'webhook.removed',
  'webhook.tested',
  'log.key-rotated',
  'log.pruned',
  'log.alarm',
  'log.verified',
  'tool.tried',
  'credential.set',
  'credential.deleted',
  'upstream.attached',
  'upstream.synced',
  'person.signed-in',
  'person.signed-out',
  'person.sign-in-failed',
  'invitation.created',
  'token.created',
  'call.revealed',
] satisfies EventType[]

/**
 * Whether a change may alter what some token can call. Unless its event is known not to, it does.
 * The exceptions keep a long import from sending every call in flight back through the gate, chunk after chunk.
 */
export function movesGate(event: EventDraft): boolean {
  if (event.type === 'tool.revised') return event.liveHash !== event.previousLiveHash
  if (event.type === 'tool.retired') return event.previousLiveHash !== null
  return !HARMLESS.includes(event.type)
}
