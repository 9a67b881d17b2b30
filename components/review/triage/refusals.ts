'use client'

import { useSyncExternalStore } from 'react'

export type Refusal = { id: string; name: string; verb: string; reason: string; href: string; readHash: string }

/** Kept outside React, so that they outlast moving to another tool or screen. Only the browser writes to them. */
export const draftNotes = new Map<string, string>()
let refusals: Refusal[] = []
let unanswered = 0

const NONE: Refusal[] = []
const listeners = new Set<() => void>()

function holdWindow(event: BeforeUnloadEvent) {
  if (unanswered > 0) event.preventDefault()
}

/** Asks before the window closes on a decision that the server has not answered yet. */
export function untilAnswered<Reply>(request: Promise<Reply>): Promise<Reply> {
  unanswered++
  window.addEventListener('beforeunload', holdWindow)
  return request.finally(() => unanswered--)
}

export function setRefusal(id: string, refusal: Omit<Refusal, 'id'> | null): void {
  refusals = [...refusals.filter((other) => other.id !== id), ...(refusal ? [{ id, ...refusal }] : [])]
  for (const notify of listeners) notify()
}

function subscribe(notify: () => void) {
  listeners.add(notify)
  return () => listeners.delete(notify)
}

export function useRefusals(): Refusal[] {
  return useSyncExternalStore(
    subscribe,
    () => refusals,
    () => NONE,
  )
}
