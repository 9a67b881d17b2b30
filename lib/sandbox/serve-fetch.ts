import { z } from 'zod'
import { AddressRefused } from '@/lib/network/address-guard'
import { followRedirects, type Hop } from '@/lib/network/follow-redirects'
import { isFramingHeader, isOverrideHeader } from '@/lib/network/reserved-headers'
import { AppError } from '@/lib/runtime/app-error'
import { CtxError } from './call-errors'
import type { Attempt, Enforcer } from './enforcer'
import type { FetchAnswer } from './guest/make-fetch'

/** Where a handler's requests go once they are permitted. */
export type Network = {
  /** Runs before each hop. Its failure is not the handler's to catch. */
  clear(): Promise<void>
  send(hop: Hop, signal: AbortSignal): Promise<Response>
  /** Takes the secrets out of text that is bound for the handler. */
  conceal(text: string): string
}

const options = z.tuple([
  z.string().regex(/^(?!(CONNECT|TRACE|TRACK)$)[A-Z-]{1,20}$/, 'That method cannot be used.'),
  z.array(z.tuple([z.string(), z.string()])).max(100, 'Give at most 100 headers.'),
  z.string('Give `body` as a string, such as from JSON.stringify, or as URLSearchParams.').nullable(),
  z.enum(['follow', 'manual', 'error'], '`redirect` is follow, manual or error.'),
])

/** Judges a request at once, and returns the function that makes it. */
export function prepareFetch(
  enforcer: Enforcer,
  network: Network,
  [address, name, ...rest]: unknown[],
): (signal: AbortSignal) => Promise<string> {
  const method = String(name).toUpperCase()
  if (typeof address !== 'string' || !URL.canParse(address))
    throw new CtxError('ctx.fetch: Give a whole address, such as https://api.example.com/items.')
  const url = new URL(address)
  const attempt = enforcer.checkRequest(method, url, rest[1])
  const refuse = (reason: string) => enforcer.refuse(attempt, `ctx.fetch: ${reason}`)

  const { data, error } = options.safeParse([method, ...rest])
  if (error) throw refuse(error.issues[0]?.message ?? '')
  const [, pairs, body, redirect] = data
  if (body !== null && (method === 'GET' || method === 'HEAD')) throw refuse(`A ${method} request cannot have a body.`)
  const headers = new Headers()
  for (const [header, value] of pairs) {
    if (isOverrideHeader(header)) throw refuse(`The header ${header} cannot be set. Give the real method and address.`)
    try {
      if (!isFramingHeader(header)) headers.append(header, value)
    } catch {
      throw refuse(`The header ${header.slice(0, 100)} has a character that HTTP does not allow.`)
    }
  }
  const first = { url, method, headers, body: body ?? undefined }
  return (signal) => exchange({ enforcer, network, signal }, first, attempt, redirect)
}

type Setting = { enforcer: Enforcer; network: Network; signal: AbortSignal }

async function exchange(
  { enforcer, network, signal }: Setting,
  first: Hop,
  firstAttempt: Attempt,
  redirect: RequestRedirect,
): Promise<string> {
  let attempt = firstAttempt
  let { origin } = first.url
  // Between hops, a failure is the enforcer's or the gate's, and not the handler's to catch.
  let judging = false
  const send = async (hop: Hop) => {
    judging = true
    if (hop.url.origin !== origin && network.conceal(hop.url.href) !== hop.url.href)
      throw new CtxError('A redirect would have carried a credential to another origin, so it was not followed.')
    origin = hop.url.origin
    if (hop !== first) attempt = enforcer.checkRequest(hop.method, hop.url)
    await network.clear().catch((error) => {
      enforcer.refuse(attempt, 'It was not cleared.')
      throw error
    })
    signal.throwIfAborted()
    judging = false
    return network.send(hop, signal)
  }
  try {
    const { response, url } = await followRedirects(first, send, redirect)
    const answer: FetchAnswer = {
      status: response.status,
      url: network.conceal(url.href),
      headers: [...response.headers].map(([name, value]) => [network.conceal(name), network.conceal(value)]),
      body: network.conceal(await response.text()),
    }
    return JSON.stringify(answer)
  } catch (error) {
    if (judging && !(error instanceof CtxError)) throw error
    if (error instanceof AddressRefused) enforcer.refuse(attempt, error.message)
    const known = error instanceof AppError || error instanceof CtxError
    throw new CtxError(network.conceal(known ? error.message : `The answer from ${attempt.target} broke off.`))
  }
}
