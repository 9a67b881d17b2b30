import { Client, ProtocolError, SSEClientTransport, type Transport } from '@modelcontextprotocol/client'
import type { GuardedFetch } from '@/lib/network/guarded-fetch'
import { version } from '@/package.json'
import type { Endpoint, HttpEndpoint } from '../endpoint'
import { UpstreamError } from '../upstream-error'
import { ExchangeTransport, exchanges } from './exchange'
import { badStatus, connectionLost, explainFailure } from './explain-failure'
import { Pace } from './pace'
import { ProcessTransport } from './process-transport'
import { dialledUrl } from './upstream-fetch'
import { watchResponse } from './watch-response'

/** `failure` says why the transport closed, if the upstream is to blame. */
export type Wire = { kind: 'stdio' | 'http' | 'sse'; transport: Transport & { failure?: UpstreamError } }
export type Dialled = Wire & { client: Client }

export type Dialling = {
  endpoint: Endpoint
  fetch?: GuardedFetch
  signal: AbortSignal
  /** The stream on which the upstream announces changes has ended, so one may be missed. */
  onDeaf(): void
}

// A command may have to download itself first.
const HANDSHAKE_MS = { stdio: 60_000, http: 15_000, sse: 15_000 }

export async function dial(dialling: Dialling): Promise<Dialled> {
  const { endpoint, signal } = dialling
  try {
    if ('command' in endpoint) {
      // The older handshake goes first, because a probe for the newer one stalls or ends many older servers.
      const start = () => ({ kind: 'stdio' as const, transport: new ProcessTransport(endpoint) })
      return await handshake(start(), 'legacy', signal).catch((error) => {
        if (!(error instanceof ProtocolError)) throw error
        return handshake(start(), 'auto', signal)
      })
    }
    const overSse = () => handshake(sseWire(endpoint, dialling), 'legacy', signal)
    if (endpoint.transport === 'sse') return await overSse()
    return await handshake(httpWire(endpoint, dialling), 'auto', signal).catch((error) => {
      const { httpStatus = 0 } = explainFailure(error)
      const mayBeSse = httpStatus >= 400 && httpStatus < 500 && ![401, 403, 429].includes(httpStatus)
      if (endpoint.transport === 'http' || !mayBeSse) throw error
      return overSse()
    })
  } catch (error) {
    // No call has been sent yet, whatever happened.
    throw new UpstreamError(explainFailure(error).what)
  }
}

async function handshake(wire: Wire, mode: 'legacy' | 'auto', signal: AbortSignal): Promise<Dialled> {
  const client = new Client(
    { name: 'countersign', version },
    { capabilities: {}, versionNegotiation: { mode }, inputRequired: { autoFulfill: false } },
  )
  // Takes a list past the newer protocol's schema, which would refuse all of it for one bad tool.
  client.acceptResultType('tools/list', 'complete')

  const limitMs = HANDSHAKE_MS[wire.kind]
  let timer: NodeJS.Timeout | undefined
  let onAbort = () => {}
  try {
    signal.throwIfAborted()
    await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new UpstreamError(`did not answer within ${limitMs / 1000} s`)), limitMs)
      onAbort = () => reject(signal.reason)
      signal.addEventListener('abort', onAbort)
      wire.transport.onclose = () => wire.transport.failure && reject(wire.transport.failure)
      client.connect(wire.transport, { timeout: 2 * limitMs }).then(resolve, reject)
    })
    return { ...wire, client }
  } catch (error) {
    const cause = wire.transport.failure ?? error
    await wire.transport.close()
    throw cause
  } finally {
    clearTimeout(timer)
    signal.removeEventListener('abort', onAbort)
  }
}

function httpWire(endpoint: HttpEndpoint, { fetch, onDeaf }: Dialling): Wire {
  const pace = new Pace()
  const watched: GuardedFetch = async (url, init) => {
    pace.requested()
    const exchange = exchanges.getStore()
    const isStanding = init?.method === 'GET'
    return watchResponse(await (fetch as GuardedFetch)(url, init), pace, (failure) => {
      if (failure) exchange?.abort(failure)
      if (isStanding) onDeaf()
    })
  }
  return { kind: 'http', transport: new ExchangeTransport(dialledUrl(endpoint), { fetch: watched }) }
}

/** The session lasts as long as its one stream. Left alone, the SDK would open another and use it with no handshake. */
function sseWire(endpoint: HttpEndpoint, { fetch }: Dialling): Wire {
  const pace = new Pace()
  const watched: GuardedFetch = async (url, init) => {
    pace.requested()
    const isPost = init?.method === 'POST'
    const response = await (fetch as GuardedFetch)(url, init).catch((error) => {
      if (!isPost) transport.failure ??= explainFailure(error)
      throw error
    })
    if (isPost && response.status >= 400) {
      await response.body?.cancel()
      throw badStatus(response.status)
    }
    return watchResponse(response, pace, (failure) => {
      if (isPost || init?.signal?.aborted) return
      transport.failure ??= failure ?? connectionLost()
      void transport.close()
    })
  }
  const transport: Wire['transport'] = new SSEClientTransport(dialledUrl(endpoint), { fetch: watched })
  return { kind: 'sse', transport }
}
