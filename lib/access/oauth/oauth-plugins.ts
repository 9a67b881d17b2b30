import { cimd } from '@better-auth/cimd'
import { oauthProvider } from '@better-auth/oauth-provider'
import { guardedFetch } from '@/lib/network/guarded-fetch'
import { SCOPES } from '../permissions'
import { grantInMaking } from './consent'
import { ACCESS_TOKEN_PREFIX, OFFLINE_SCOPE, oauthDigest, REFRESH_TOKEN_PREFIX } from './oauth-tokens'

export function oauthPlugins() {
  return [
    oauthProvider({
      loginPage: '/consent',
      consentPage: '/consent',
      scopes: [...SCOPES, OFFLINE_SCOPE],
      grantTypes: ['authorization_code', 'refresh_token'],
      // Opaque tokens, which can be revoked at once.
      disableJwtPlugin: true,
      storeTokens: { hash: oauthDigest },
      prefix: { opaqueAccessToken: ACCESS_TOKEN_PREFIX, refreshToken: REFRESH_TOKEN_PREFIX },
      // A client that lost the answer to a refresh may ask again.
      refreshTokenReuseInterval: 30,
      allowDynamicClientRegistration: true,
      allowUnauthenticatedClientRegistration: true,
      clientRegistrationDefaultApplicationType: 'infer',
      // The person chooses the tenant at consent, not the client at registration.
      enforcePerClientResources: false,
      postLogin: { page: '/consent', shouldRedirect: () => false, consentReferenceId: () => grantInMaking.getStore() },
    }),
    cimd({
      metadataProfile: 'mcp-2026-07-28',
      fetchClientMetadataResource: (url, init) => guardedFetch({ maxBytes: 65_536 })(String(url), init),
    }),
  ] as const
}
