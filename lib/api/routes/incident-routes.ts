import { revokeTokenTools } from '@/lib/incidents/revoke-token-tools'
import { incidentInput, suspendSource, suspendTenant, suspendToken, suspendTool } from '@/lib/incidents/suspend'
import { type Route, route } from '../route'

const post = { method: 'POST', body: incidentInput } as const

function switches(action: 'suspend' | 'resume', verb: string): Route[] {
  const on = action === 'suspend'
  return [
    route({
      ...post,
      path: `/api/v1/tools/{tool}/${action}`,
      summary: `${verb} a tool`,
      handle: ({ actor, params, body }) => suspendTool(actor, params.tool, on, body),
    }),
    route({
      ...post,
      path: `/api/v1/tenants/{tenant}/sources/{source}/${action}`,
      summary: `${verb} a source`,
      handle: ({ actor, params, body }) => suspendSource(actor, params.tenant, params.source, on, body),
    }),
    route({
      ...post,
      path: `/api/v1/tenants/{tenant}/tokens/{token}/${action}`,
      summary: `${verb} a token`,
      handle: ({ actor, params, body }) => suspendToken(actor, params.tenant, params.token, on, body),
    }),
    route({
      ...post,
      path: `/api/v1/tenants/{tenant}/${action}`,
      summary: `${verb} a tenant`,
      handle: ({ actor, params, body }) => suspendTenant(actor, params.tenant, on, body),
    }),
  ]
}

export const incidentRoutes = [
  ...switches('suspend', 'Suspend'),
  ...switches('resume', 'Resume'),
  route({
    ...post,
    path: '/api/v1/tenants/{tenant}/tokens/{token}/revoke-tools',
    summary: 'Revoke every tool that a token wrote',
    handle: ({ actor, params, body }) => revokeTokenTools(actor, params.tenant, params.token, body),
  }),
]
