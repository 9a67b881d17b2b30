import type { RunOutcome } from '@/lib/calls/call'
import { AppError } from '@/lib/runtime/app-error'

/**
 * A failure in our own words, which never quote an address, a header or the upstream: any of those can hold a secret.
 * `what` finishes the sentence "The upstream …". `outcome` is what it means for a call that met it.
 */
export class UpstreamError extends AppError {
  httpStatus?: number

  constructor(
    readonly what: string,
    readonly outcome: RunOutcome = 'error',
  ) {
    super('upstream_failed', `The upstream ${what}.`)
  }
}

// `instanceof` would match any AppError.
export function isUpstreamError(error: unknown): error is UpstreamError {
  return error instanceof AppError && 'what' in error
}
