import type { Fault } from '@/lib/definition/fault'

const STATUS = {
  bad_request: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  method_not_allowed: 405,
  stale_hash: 409,
  stale_anchor: 409,
  name_taken: 409,
  conflict: 409,
  too_large: 413,
  unsupported_type: 415,
  invalid: 422,
  policy_unmet: 422,
  rate_limited: 429,
  internal: 500,
  upstream_failed: 502,
  unavailable: 503,
} as const

export type ErrorCode = keyof typeof STATUS

const BRAND = Symbol.for('countersign.AppError')

/** A failure whose message is fit to show to the caller: it names the cause and, where there is one, the fix. */
export class AppError extends Error {
  readonly [BRAND] = true
  readonly status: number

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly faults: Fault[] = [],
  ) {
    super(message)
    this.status = STATUS[code]
  }

  // An error may cross from one bundle's copy of this class to another's.
  static override [Symbol.hasInstance](value: unknown): value is AppError {
    return value instanceof Error && BRAND in value
  }
}

export function notFound(what: string): AppError {
  return new AppError('not_found', `No such ${what}.`)
}
