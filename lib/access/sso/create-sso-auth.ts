import { betterAuth } from 'better-auth'
import { genericOAuth } from 'better-auth/plugins/generic-oauth'
import { authOptions } from '../sign-in/auth-options'
import { admitIdentity, identityKey } from './admit-identity'
import { SSO_PROVIDER } from './sso'
import type { SsoSettings } from './sso-settings'

/** A second better-auth on the same sessions. It waits for the provider as it starts, and passwords must not wait with it. */
export function createSsoAuth(settings: SsoSettings) {
  const { issuer, clientId, clientSecret, scopes } = settings
  return betterAuth({
    ...authOptions(),
    account: {
      // `admitIdentity` makes and links accounts, with their events. The provider's tokens are never stored.
      accountLinking: { enabled: false },
      updateAccountOnSignIn: false,
      // The way back may hold an invitation's secret, which must stay out of the database.
      storeStateStrategy: 'cookie',
    },
    plugins: [
      genericOAuth({
        config: [
          {
            providerId: SSO_PROVIDER,
            discoveryUrl: `${issuer}/.well-known/openid-configuration`,
            clientId,
            clientSecret,
            scopes,
            authentication: 'basic',
            requireIdTokenVerification: true,
            disableSignUp: true,
            accountSubject: ({ profile }) => identityKey(settings, String(profile.sub)),
            mapProfileToUser: (claims) => admitIdentity(settings, claims),
          },
        ],
      }),
    ],
  })
}
