import type { Actor } from '@/lib/access/actor'
import { accessEvents } from './events/access-events'
import { callEvents } from './events/call-events'
import { catalogEvents } from './events/catalog-events'
import { exampleEvents } from './events/example-events'
import { handlerEvents } from './events/handler-events'
import { importEvents } from './events/import-events'
import { incidentEvents } from './events/incident-events'
import { logEvents } from './events/log-events'
import { reviewEvents } from './events/review-events'
import { upstreamEvents } from './events/upstream-events'
import { webhookEvents } from './events/webhook-events'

/** Each type of event is declared by the function that puts it into words, so none can lack a sentence. */
const SENTENCES = {
  ...accessEvents,
  ...callEvents,
  ...catalogEvents,
  ...exampleEvents,
  ...handlerEvents,
  ...importEvents,
  ...incidentEvents,
  ...logEvents,
  ...reviewEvents,
  ...upstreamEvents,
  ...webhookEvents,
}

export type EventType = keyof typeof SENTENCES
export const EVENT_TYPES = Object.keys(SENTENCES) as EventType[]

/** An event's own fields. They must not reuse a name from `Envelope`. */
export type EventDraft = { [Type in EventType]: { type: Type } & Parameters<(typeof SENTENCES)[Type]>[0] }[EventType]

export type EventActor = { kind: Actor['kind']; id?: string; name: string; owner?: { id: string; name: string } }

export type Envelope = { seq: number; chain: string; at: string; actor: EventActor; prev: string; hash: string }

export type AuditEvent = Envelope & EventDraft

export function eventActor(actor: Actor): EventActor {
  if (actor.kind === 'system') return actor
  if (actor.kind === 'person') return { kind: 'person', id: actor.id, name: actor.email }
  return { kind: 'token', id: actor.id, name: actor.name, owner: { id: actor.owner.id, name: actor.owner.email } }
}

export function describeActor({ kind, name }: EventActor): string {
  return kind === 'person' ? name : kind === 'token' ? `Token “${name}”` : `Countersign (${name})`
}

export function describeEvent(event: AuditEvent): string {
  const sentence = SENTENCES[event.type] as (event: EventDraft) => string
  const text = `${describeActor(event.actor)} ${sentence(event)}`
  return /[.!?]”$/.test(text) ? text : `${text}.`
}
