import type { RunSql } from '@/lib/db/db'
import type { Effect } from '@/lib/definition/capabilities'
import type { Allowed, Definition, JsonObject } from '@/lib/definition/definition'

export type CallResult = { content: unknown[]; structuredContent?: unknown; isError?: boolean; _meta?: JsonObject }

export type Progress = { progress: number; total?: number; message?: string }

/** A call that has passed the gate, as the sandbox or an upstream receives it. */
export type Call = {
  tenant: string
  source: string | null
  /** The signed-off revision. The same object comes with each call to it, so it can key a WeakMap. */
  definition: Definition
  allowed: Allowed
  /** Valid by the tool's schema. Defaults are filled in for a stored tool only. */
  args: JsonObject
  signal: AbortSignal
  onProgress?: (progress: Progress) => void
  /**
   * Await this before each request leaves the process. It checks the gate again, and the first time makes
   * `call.started` durable. If it rejects, end the call and let the error through: the handler must not catch it.
   */
  clearRequest(): Promise<void>
}

/** `refused` marks an attempt outside the allow-lists or the address guard, or against the hints. */
export type CallEffect = { effect: Effect; target: string; count: number; refused?: true }

/** `unknown`: the request was sent and no answer came, so it may have had its effect. */
export type RunOutcome = 'ok' | 'error' | 'limit' | 'breach' | 'cancelled' | 'unknown'

export type Run = {
  outcome: RunOutcome
  /** For the caller. Unless the outcome is `ok`, it has `isError` and says why. */
  result: CallResult
  effects: CallEffect[]
  /** With a breach, for the reviewer: "it tried to remove from invoices, though it claims to be read-only". */
  breach?: string
  /**
   * Present when there are writes. It runs in the transaction of `call.finished`, under the tenant's lock: it checks
   * the handler's reads again, and then writes. False, with nothing written, means a conflict.
   */
  commit?: (run: RunSql) => Promise<boolean>
}

export function errorResult(text: string): CallResult {
  return { content: [{ type: 'text', text }], isError: true }
}
