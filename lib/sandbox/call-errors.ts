import type { RunOutcome } from '@/lib/calls/call'

/** Ends the call. The handler never sees it. */
export class CallEnded extends Error {
  constructor(
    readonly outcome: Exclude<RunOutcome, 'ok'>,
    message: string,
    readonly breach?: string,
  ) {
    super(message)
  }
}

/** Fails one `ctx` call. The handler sees the message, and may catch it. */
export class CtxError extends Error {}
