import { getPolicy } from '@/lib/policy/get-policy'
import { rulesSchema } from '@/lib/policy/policy'
import { previewPolicy } from '@/lib/policy/preview-policy'
import { savePolicy } from '@/lib/policy/save-policy'
import { forInstanceAndTenant, tenantOf } from '../for-instance-and-tenant'
import { route } from '../route'

export const policyRoutes = forInstanceAndTenant((base, whose) => [
  route({
    method: 'GET',
    path: `${base}/policy`,
    summary: `Get ${whose} policy`,
    handle: async ({ actor, params }) => (await getPolicy(actor, tenantOf(params))).policy,
  }),
  route({
    method: 'PUT',
    path: `${base}/policy`,
    summary: `Replace ${whose} rules`,
    body: rulesSchema,
    handle: ({ actor, params, body }) => savePolicy(actor, tenantOf(params), body),
  }),
  route({
    method: 'POST',
    path: `${base}/policy/preview`,
    summary: `List the tools that would leave service if these were ${whose} rules`,
    body: rulesSchema,
    handle: ({ actor, params, body }) => previewPolicy(actor, tenantOf(params), body),
  }),
])
