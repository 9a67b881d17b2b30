import { ALL_TENANTS } from '@/lib/access/actor'
import { getPolicy } from '@/lib/policy/get-policy'
import { rulesSchema } from '@/lib/policy/policy'
import { previewPolicy } from '@/lib/policy/preview-policy'
import { savePolicy } from '@/lib/policy/save-policy'
import { type Route, route } from '../route'

function routesAt(path: string, whose: string): Route[] {
  const tenantOf = ({ tenant = ALL_TENANTS }: { tenant?: string }) => tenant
  return [
    route({
      method: 'GET',
      path,
      summary: `Get ${whose} policy`,
      handle: async ({ actor, params }) => (await getPolicy(actor, tenantOf(params))).policy,
    }),
    route({
      method: 'PUT',
      path,
      summary: `Replace ${whose} rules`,
      body: rulesSchema,
      handle: ({ actor, params, body }) => savePolicy(actor, tenantOf(params), body),
    }),
    route({
      method: 'POST',
      path: `${path}/preview`,
      summary: `List the tools that would leave service if these were ${whose} rules`,
      body: rulesSchema,
      handle: ({ actor, params, body }) => previewPolicy(actor, tenantOf(params), body),
    }),
  ]
}

export const policyRoutes = [
  ...routesAt('/api/v1/policy', "the instance's"),
  ...routesAt('/api/v1/tenants/{tenant}/policy', "a tenant's"),
]
