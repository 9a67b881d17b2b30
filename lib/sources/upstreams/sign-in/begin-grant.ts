import { randomBytes } from 'node:crypto'
import { extractWWWAuthenticateParams } from '@modelcontextprotocol/client'
import { type Actor, personOf } from '@/lib/access/actor'
import { ownOrigins } from '@/lib/access/origins'
import { dialledUrl, upstreamFetch } from '../connection/upstream-fetch'
import { sealFor, type Upstream } from '../upstream'
import { UpstreamError } from '../upstream-error'
import {
  advanceGrant,
  explainOAuthFailure,
  type Grant,
  httpEndpointOf,
  OAUTH_REQUEST_MS,
  type PendingGrant,
} from './grant'

const TIME_TO_SIGN_IN_MS = 15 * 60_000

/** Finds the upstream's authorization server, and registers with it if need be. `known` is the client of an earlier sign-in. */
export async function beginGrant(
  actor: Actor,
  upstream: Upstream,
  origin: string | null | undefined,
  known?: Grant['client'],
): Promise<{ authorizationUrl: string; pendingGrant: string }> {
  const { clientId, clientSecret, scope } = upstream.oauth ?? {}
  const endpoint = httpEndpointOf(upstream)
  const pending: PendingGrant = {
    // A client that was typed in stays bound to the issuer that first saw its secret.
    client: clientId ? (known ?? { client_id: clientId, client_secret: clientSecret }) : undefined,
    state: [upstream.tenant, upstream.name, randomBytes(24).toString('hex')].join('~'),
    // The browser must come back to where its cookie is, and `localhost` is not `127.0.0.1`.
    origin: ownOrigins().find((own) => own === origin),
    actorId: personOf(actor)?.id,
    expiresAt: Date.now() + TIME_TO_SIGN_IN_MS,
  }

  let url: URL | undefined
  try {
    const refusal = await upstreamFetch(upstream, endpoint)(dialledUrl(endpoint), {
      headers: { accept: 'application/json, text/event-stream', 'content-type': 'application/json' },
      signal: AbortSignal.timeout(OAUTH_REQUEST_MS),
      ...(endpoint.transport !== 'sse' && { method: 'POST', body: '{"jsonrpc":"2.0","id":0,"method":"ping"}' }),
    })
    await refusal.body?.cancel()
    const challenge = extractWWWAuthenticateParams(refusal)
    const { resourceMetadataUrl } = challenge
    url = await advanceGrant(upstream, pending, { resourceMetadataUrl, scope: scope ?? challenge.scope })
  } catch (error) {
    const { what } = explainOAuthFailure(error, 'while setting up OAuth')
    throw new UpstreamError(
      pending.discovery && !pending.client ? `${what}. It may need a client id of your own` : what,
    )
  }
  // A browser is sent there, and would run a `javascript:` address as our page.
  if (!url || !/^https?:$/.test(url.protocol)) throw new UpstreamError('named a sign-in page that is not a web address')
  return { authorizationUrl: url.href, pendingGrant: sealFor(upstream, 'pendingGrant', pending) }
}
