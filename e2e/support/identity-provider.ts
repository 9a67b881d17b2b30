import { generateKeyPairSync } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import Provider, { type JWK } from 'oidc-provider'

export type Claims = { sub: string; email?: string; email_verified?: boolean; name?: string; groups?: unknown }

/** A real OpenID provider on loopback. It signs in whoever was last given to `signsIn`, without asking. */
export async function startIdentityProvider(countersignUrl: string) {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  const client = { client_id: 'countersign', client_secret: 'the secret of the client' }
  let current: Claims

  const provider = new Provider(issuer, {
    clients: [{ ...client, redirect_uris: [`${countersignUrl}/api/auth/callback/sso`] }],
    jwks: { keys: [generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' }) as JWK] },
    cookies: { keys: ['test'] },
    claims: { email: ['email', 'email_verified'], profile: ['name', 'groups'] },
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    findAccount: (_, accountId) => ({ accountId, claims: () => current }),
  })
  const handle = provider.callback()
  server.on('request', async (request, response) => {
    if (!request.url?.startsWith('/interaction/')) return handle(request, response)
    const grant = new provider.Grant({ accountId: current.sub, clientId: client.client_id })
    grant.addOIDCScope('openid email profile')
    const result = { login: { accountId: current.sub }, consent: { grantId: await grant.save() } }
    await provider.interactionFinished(request, response, result)
  })

  return {
    env: {
      COUNTERSIGN_OIDC_ISSUER: issuer,
      COUNTERSIGN_OIDC_CLIENT_ID: client.client_id,
      COUNTERSIGN_OIDC_CLIENT_SECRET: client.client_secret,
    },
    signsIn(claims: Claims) {
      current = claims
    },
    async close() {
      server.close().closeAllConnections()
      await once(server, 'close')
    },
  }
}
