import {
  auth,
  type OAuthClientProvider,
  type OAuthDiscoveryState,
  OAuthError,
  type StoredOAuthClientInformation,
  type StoredOAuthTokens,
} from '@modelcontextprotocol/client'
import { guardedFetch } from '@/lib/network/guarded-fetch'
import { AppError } from '@/lib/runtime/app-error'
import { config } from '@/lib/runtime/config'
import { explainFailure } from '../connection/explain-failure'
import { dialledUrl } from '../connection/upstream-fetch'
import type { HttpEndpoint } from '../endpoint'
import { endpointOf, type Upstream } from '../upstream'
import { UpstreamError } from '../upstream-error'

export const CALLBACK_PATH = '/api/v1/upstream-sign-in'
export const OAUTH_REQUEST_MS = 10_000

/** All that the SDK's OAuth client needs to remember. */
export type Grant = {
  client?: StoredOAuthClientInformation
  discovery?: OAuthDiscoveryState
  tokens?: StoredOAuthTokens
  origin?: string
  state?: string
  verifier?: string
}

export type PendingGrant = Grant & { state: string; actorId: string | undefined; expiresAt: number }

type Step = { authorizationCode?: string; iss?: string; scope?: string; resourceMetadataUrl?: URL }

export function httpEndpointOf(upstream: Upstream): HttpEndpoint {
  const endpoint = endpointOf(upstream)
  if ('url' in endpoint) return endpoint
  throw new AppError('invalid', 'A stdio server has no OAuth sign-in. Give it its keys in the servers file.')
}

/** Takes the next step of OAuth, and updates `grant`. It returns the address to which a person must go, if any. */
export async function advanceGrant(upstream: Upstream, grant: Grant, step: Step = {}): Promise<URL | undefined> {
  let authorizationUrl: URL | undefined
  const redirectUrl = (grant.origin ?? config().url) + CALLBACK_PATH
  const provider: OAuthClientProvider = {
    redirectUrl,
    clientMetadata: { client_name: 'Countersign', redirect_uris: [redirectUrl], response_types: ['code'] },
    // Its warnings quote the authorization server.
    sdkLogger: {},
    state: () => grant.state ?? '',
    clientInformation: () => grant.client,
    saveClientInformation: (client) => void Object.assign(grant, { client }),
    tokens: () => grant.tokens,
    saveTokens: (tokens) => void Object.assign(grant, { tokens }),
    codeVerifier: () => grant.verifier ?? '',
    saveCodeVerifier: (verifier) => void Object.assign(grant, { verifier }),
    discoveryState: () => grant.discovery,
    saveDiscoveryState: (discovery) => void Object.assign(grant, { discovery }),
    redirectToAuthorization(url) {
      authorizationUrl = url
    },
  }
  // The upstream chooses these addresses, so they get none of its headers, and no more reach than it has.
  const fetch = guardedFetch({ allowPrivate: upstream.private, maxBytes: 1024 * 1024 })
  await auth(provider, {
    ...step,
    serverUrl: dialledUrl(httpEndpointOf(upstream)),
    fetchFn: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(OAUTH_REQUEST_MS) }),
  })
  return authorizationUrl
}

/** Only an error code is repeated: the rest of an OAuth error is the far side's text. */
export function explainOAuthFailure(error: unknown, doing: string): UpstreamError {
  if (error instanceof AppError) return new UpstreamError(`${explainFailure(error).what}, ${doing}`)
  const code = error instanceof OAuthError ? /^[a-z_]{1,40}$/.exec(error.code)?.[0] : undefined
  return new UpstreamError(`failed ${doing}${code ? ` (${code})` : ''}`)
}
