import { STATUS_CODES } from 'node:http'
import { AppError } from '@/lib/runtime/app-error'
import { log } from '@/lib/runtime/log'

/** What the caller may be told of a failure. An unexpected one is logged, and not described. */
export function publicError(error: unknown): AppError {
  if (error instanceof AppError) return error
  log.error({ err: error }, 'A request failed')
  return new AppError('internal', 'The server could not finish this request. Its log has the cause.')
}

/** The one mapping from failures to HTTP: RFC 9457, with a stable `code`. */
export function problem(error: unknown, headers: Record<string, string> = {}): Response {
  const { status, code, message, faults } = publicError(error)
  return Response.json(
    {
      type: 'about:blank',
      title: STATUS_CODES[status],
      status,
      code,
      detail: message,
      ...(faults.length > 0 && { faults }),
    },
    {
      status,
      headers: {
        'content-type': 'application/problem+json',
        ...(status === 401 && { 'www-authenticate': 'Bearer' }),
        ...headers,
      },
    },
  )
}
