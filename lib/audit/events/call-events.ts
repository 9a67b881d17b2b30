import type { CallEffect, RunOutcome } from '@/lib/calls/call'
import { type AboutTool, because, short } from './event-parts'

/** `approvalSeq` is the event that signed this revision off. Digests are keyed, so they give no way to guess. */
type AboutCall = AboutTool & { approvalSeq: number; argumentsDigest: string }

export const REFUSALS = {
  unknown: 'no tool has that name',
  'not-approved': 'it has no sign-off',
  suspended: 'it is suspended',
  expired: 'its approval has expired',
  scope: 'the token lacks the scope',
  cap: "it is outside the token's caps",
  rate: 'the token is past its rate',
  token: 'the token is no longer in force',
  arguments: 'the arguments do not fit its schema or limit',
} as const

export type RefusalReason = keyof typeof REFUSALS

const OUTCOMES = {
  ok: 'it succeeded',
  error: 'it failed',
  limit: 'it was stopped at a limit',
  breach: 'it broke its own declaration and was stopped',
  cancelled: 'it was cancelled',
  unknown: 'no answer came, so its outcome is unknown',
  conflict: 'its data changed meanwhile, so nothing was written',
  stopped: 'it lost its permission while it ran, so nothing was written',
} as const satisfies Record<RunOutcome, string> & Record<string, string>

export type CallOutcome = keyof typeof OUTCOMES

const effectsOf = (effects: CallEffect[]) =>
  effects.length === 0
    ? ''
    : ` (${effects.map(({ effect, target, refused }) => `${refused ? 'refused: ' : ''}${effect} ${target}`).join(', ')})`

export const callEvents = {
  'call.started': (e: AboutCall) => `started a call to ${e.tool} (${short(e.revisionHash)})`,
  /** `startedSeq` is its `call.started`, or null if nothing left the process and this is the call's only event. */
  'call.finished': (
    e: AboutCall & {
      startedSeq: number | null
      outcome: CallOutcome
      effects: CallEffect[]
      resultDigest: string
      ms: number
    },
  ) => `called ${e.tool} (${short(e.revisionHash)}): ${OUTCOMES[e.outcome]}${effectsOf(e.effects)}`,
  'call.refused': (e: {
    toolId: string | null
    tool: string
    revisionHash: string | null
    outcome: 'refused'
    reason: RefusalReason
  }) => `was refused a call to ${e.tool}: ${REFUSALS[e.reason]}`,
  'call.revealed': (e: { toolId: string | null; callSeq: number; note: string | null }) =>
    `revealed the arguments of event ${e.callSeq}${because(e.note)}`,
}
