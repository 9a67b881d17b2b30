import { fetch, type RequestInit as UndiciInit } from 'undici'
import { formatBytes, LIMITS } from '@/lib/definition/limits'
import { AppError } from '@/lib/runtime/app-error'
import { checkScheme, type GuardOptions } from './address-guard'
import { followRedirects, type Hop } from './follow-redirects'
import { guardedAgent } from './guarded-agent'

export type FetchOptions = GuardOptions & {
  /** For each response, once it is decompressed. */
  maxBytes?: number
}

export type GuardedFetch = (url: string | URL, init?: RequestInit) => Promise<Response>

/** A `fetch` that connects to public addresses only, and to those that the operator has named. */
export function guardedFetch(options: FetchOptions = {}): GuardedFetch {
  return async (address, { method = 'GET', headers, body, redirect, signal } = {}) => {
    const first = { url: new URL(address), method: method.toUpperCase(), headers: new Headers(headers), body }
    const { response, url } = await followRedirects(first, (hop) => sendGuarded(hop, signal, options), redirect)
    return Object.defineProperty(response, 'url', { value: url.href })
  }
}

/** One request, with no redirect followed. */
export async function sendGuarded(
  { url, method, headers, body }: Hop,
  signal: AbortSignal | null | undefined,
  { maxBytes = LIMITS.upstreamResultBytes, ...guard }: FetchOptions,
): Promise<Response> {
  checkScheme(url)
  const dispatcher = guardedAgent(guard)
  const init = { method, headers: [...headers], body, signal, dispatcher, redirect: 'manual', duplex: 'half' }
  const response = await fetch(url, init as UndiciInit).catch((error: Error) => {
    if (signal?.aborted) throw error
    if (error.cause instanceof AppError) throw error.cause
    const { code, message } = (error.cause ?? error) as NodeJS.ErrnoException
    const failure = new AppError('upstream_failed', `The request to ${url.host} failed (${code ?? message}).`)
    throw Object.assign(failure, { cause: error.cause })
  })
  if (response.status > 599) {
    await response.body?.cancel()
    throw new AppError('upstream_failed', `${url.host} answered with ${response.status}, which is no HTTP status.`)
  }
  const stream = (response.body as ReadableStream<Uint8Array> | null)?.pipeThrough(capped(maxBytes, url))
  return new Response(stream, { status: response.status, headers: [...response.headers] })
}

function capped(maxBytes: number, url: URL): TransformStream<Uint8Array, Uint8Array> {
  let bytes = 0
  return new TransformStream({
    transform(chunk, controller) {
      bytes += chunk.byteLength
      if (bytes > maxBytes)
        throw new AppError('too_large', `The answer from ${url.host} is over the limit of ${formatBytes(maxBytes)}.`)
      controller.enqueue(chunk)
    },
  })
}
