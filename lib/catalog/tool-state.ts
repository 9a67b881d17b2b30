export const KINDS = ['stored', 'upstream', 'imported'] as const
export type Kind = (typeof KINDS)[number]

export const STATUSES = ['quarantined', 'approved', 'rejected', 'revoked', 'retired', 'parked'] as const
export type Status = (typeof STATUSES)[number]

/** Why a tool waits. */
export const REASONS = [
  'new',
  'changed',
  'restored',
  'breach',
  'expired',
  'rejudged',
  'policy',
  'refused',
  'tampered',
] as const
export type Reason = (typeof REASONS)[number]

/** A decision that stays with a hash until an approval reverses it. */
export type Standing = 'rejected' | 'revoked' | null

export type ToolState = { status: Status; hash: string; liveHash: string | null; reason: Reason | null }

export type ToolEvent =
  | { type: 'revise'; hash: string; standing: Standing }
  | { type: 'unpark'; standing: Standing }
  | { type: 'quarantine'; reason: Reason }
  | { type: 'approve' | 'reject' | 'revoke' | 'retire' | 'park' }

export function isAlarming(reason: Reason | null): boolean {
  return reason === 'breach' || reason === 'tampered'
}

/** The state table. `state` is null for a tool that does not exist yet. */
export function nextState(kind: Kind, state: ToolState | null, event: ToolEvent): ToolState {
  const next = transition(kind, state, event)
  // An author's own moves must not wipe an alarm before a reviewer has decided on it.
  const unanswered = state && isAlarming(state.reason) && (event.type === 'revise' || event.type === 'retire')
  return unanswered ? { ...next, reason: state.reason } : next
}

function transition(kind: Kind, state: ToolState | null, event: ToolEvent): ToolState {
  const hash = event.type === 'revise' ? event.hash : (state as ToolState).hash
  const liveHash = state?.liveHash ?? null
  const settle = (status: Status, live: string | null = null): ToolState => ({
    status,
    hash,
    liveHash: live,
    reason: null,
  })
  const wait = (reason: Reason, live: string | null = null): ToolState => ({
    status: 'quarantined',
    hash,
    liveHash: live,
    reason,
  })

  switch (event.type) {
    case 'revise': {
      if (!state) return wait('new')
      if (state.status === 'parked') return settle('parked')
      if (hash === liveHash) return settle('approved', hash)
      // Only a stored tool's old revision can go on running, because only its code is held here.
      const live = kind === 'stored' ? liveHash : null
      if (event.standing) return settle(event.standing, live)
      return wait(state.status === 'retired' ? 'restored' : state.reason === 'new' ? 'new' : 'changed', live)
    }
    case 'approve':
      return settle('approved', hash)
    case 'reject':
      return settle('rejected', liveHash === hash ? null : liveHash)
    case 'revoke':
      return settle(state?.status === 'retired' ? 'retired' : 'revoked')
    case 'retire':
      return settle('retired')
    case 'quarantine':
      return wait(event.reason)
    case 'park':
      return settle('parked')
    case 'unpark':
      return event.standing ? settle(event.standing) : wait('restored')
  }
}
