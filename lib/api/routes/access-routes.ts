import { createToken, tokenInput } from '@/lib/access/create-token'
import { route } from '../route'

export const accessRoutes = [
  route({
    method: 'POST',
    path: '/api/v1/tenants/{tenant}/tokens',
    summary: 'Create a token; its secret is shown once',
    body: tokenInput,
    status: 201,
    handle: ({ actor, params, body }) => createToken(actor, params.tenant, body),
  }),
]
