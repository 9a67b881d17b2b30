import type { CallEffect } from '@/lib/calls/call'
import {
  CLAIM_RULES,
  DATA_METHODS,
  type DataMethod,
  type Effect,
  fetchEffects,
  forbiddenEffects,
} from '@/lib/definition/capabilities'
import { type Allowed, CLAIMS, type ClaimName, type Definition } from '@/lib/definition/definition'
import { effectiveHints } from '@/lib/definition/hints'
import { CallEnded, CtxError } from './call-errors'

/** One `ctx` call, or one hop of a request. `call` is a data method or an HTTP method; `refused` says why. */
export type Attempt = {
  call: string
  target: string
  /** What followed the collection; or the address and the body. For a dry run, never for the log. */
  args: unknown[]
  effects: readonly Effect[]
  refused?: string
}

const CLAIMED: Record<ClaimName, string> = {
  readOnlyHint: 'read-only',
  destructiveHint: 'non-destructive',
  openWorldHint: 'closed-world',
}

const VERBS: Record<DataMethod, string> = {
  get: 'read',
  find: 'read',
  count: 'read',
  insert: 'insert into',
  update: 'update',
  remove: 'remove from',
  drop: 'drop',
}

const MAX_REFUSED_TARGETS = 20

// A refused name is the handler's own text, and is bound for the audit log.
const printable = (text: string, length = 253) => text.slice(0, length).toWellFormed().replaceAll('\0', '\uFFFD')

/** Holds a handler to its declaration, whatever the analysis made of it, and keeps the record of what it tried. */
export class Enforcer {
  readonly attempts: Attempt[] = []
  private readonly forbidden: Effect[]

  constructor(
    definition: Definition,
    private readonly allowed: Allowed,
  ) {
    this.forbidden = forbiddenEffects(effectiveHints(definition.annotations))
  }

  checkData(method: DataMethod, collection: string, args: unknown[]): void {
    const attempt = { call: method, target: printable(collection), args, effects: DATA_METHODS[method].effects }
    this.checkHints(attempt, `${VERBS[method]} ${attempt.target}`)
    if (this.allowed.collections.includes(collection)) return
    throw this.refuse(attempt, `The collection “${attempt.target}” is not on this tool's allow-list.`)
  }

  checkRequest(method: string, url: URL, body?: unknown): Attempt {
    const [call, target] = [printable(method, 20), printable(url.host)]
    const attempt = { call, target, args: body ? [url.href, body] : [url.href], effects: fetchEffects(method) }
    this.checkHints(attempt, `send a ${call} request to ${target}`)
    if (this.allowed.hosts.includes(url.host)) return attempt
    throw this.refuse(attempt, `The host “${target}” is not on this tool's allow-list.`)
  }

  refuse(attempt: Attempt, reason: string): CtxError {
    attempt.refused = reason
    return new CtxError(reason)
  }

  effects(): CallEffect[] {
    const counted = new Map<string, CallEffect>()
    const refusedTargets = new Set<string>()
    for (const { effects, refused, target: name } of this.attempts) {
      if (refused && refusedTargets.size < MAX_REFUSED_TARGETS) refusedTargets.add(name)
      const target = refused && !refusedTargets.has(name) ? '(others)' : name
      for (const effect of effects) {
        const key = `${effect} ${Boolean(refused)} ${target}`
        const entry = counted.get(key) ?? { effect, target, count: 0, ...(refused ? { refused: true as const } : {}) }
        counted.set(key, { ...entry, count: entry.count + 1 })
      }
    }
    return [...counted.values()]
  }

  /** Before the allow-lists: a false claim is a breach whatever it was aimed at. */
  private checkHints(attempt: Attempt, deed: string): void {
    this.attempts.push(attempt)
    const broken = CLAIMS.find((claim) => {
      const { effect } = CLAIM_RULES[claim]
      return this.forbidden.includes(effect) && attempt.effects.includes(effect)
    })
    if (!broken) return
    const breach = `it tried to ${deed}, though it claims to be ${CLAIMED[broken]}`
    attempt.refused = `It claims to be ${CLAIMED[broken]}.`
    throw new CallEnded('breach', `The tool was stopped: ${breach}.`, breach)
  }
}
