import { createToken, tokenInput } from '@/lib/access/create-token'
import { findTokens } from '@/lib/access/find-tokens'
import { consentInput, decideConsent } from '@/lib/access/oauth/consent'
import { revocationInput, revokeToken } from '@/lib/access/revoke-token'
import { route } from '../route'
import { peopleRoutes } from './people-routes'
import { signInRoutes } from './sign-in-routes'

export const accessRoutes = [
  ...signInRoutes,
  ...peopleRoutes,
  route({
    method: 'POST',
    path: '/api/v1/tenants/{tenant}/tokens',
    summary: 'Create a token; its secret is shown once',
    body: tokenInput,
    status: 201,
    handle: ({ actor, params, body }) => createToken(actor, params.tenant, body),
  }),
  route({
    method: 'GET',
    path: '/api/v1/tenants/{tenant}/tokens',
    summary: 'List tokens and OAuth grants',
    handle: async ({ actor, params }) => ({ items: await findTokens(actor, params.tenant) }),
  }),
  route({
    method: 'POST',
    path: '/api/v1/tenants/{tenant}/tokens/{token}/revoke',
    summary: 'Revoke a token or OAuth grant for good',
    body: revocationInput,
    handle: ({ actor, params, body }) => revokeToken(actor, params.tenant, params.token, body),
  }),
  route({
    method: 'POST',
    path: '/api/auth/consent',
    summary: "Grant or decline an OAuth client's request",
    body: consentInput,
    handle: ({ actor, request, body }) => decideConsent(actor, request.headers, body),
  }),
]
