import type { Fault } from '@/lib/definition/fault'

/** A refusal from the REST API, or the failure to reach it. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly code: string,
    readonly status = 0,
    readonly faults: Fault[] = [],
  ) {
    super(message)
  }
}

export function asApiError(error: unknown): ApiError {
  return error instanceof ApiError
    ? error
    : new ApiError(error instanceof Error ? error.message : String(error), 'failed')
}

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'

/** Calls the API as the signed-in person. A `Blob` is sent as its bytes, and any other body as JSON. */
export async function api<Reply = unknown>(method: Method, path: string, body?: unknown): Promise<Reply> {
  const content =
    body === undefined || body instanceof Blob
      ? { body }
      : { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } }
  const response = await fetch(path, { method, ...content }).catch(() => {
    throw new ApiError('The server did not answer. Check your connection and try again.', 'unreachable')
  })
  if (response.ok) return response.status === 204 ? (undefined as Reply) : response.json()

  const problem = await response.json().catch(() => ({}))
  const message = problem.detail ?? problem.message ?? `The server answered with status ${response.status}.`
  throw new ApiError(message, problem.code ?? 'failed', response.status, problem.faults)
}
