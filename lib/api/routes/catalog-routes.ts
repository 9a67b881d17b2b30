import { createTool } from '@/lib/catalog/create-tool'
import { exportFormat, exportTools } from '@/lib/catalog/export-tools'
import { toolQuery } from '@/lib/catalog/filters'
import { findTools } from '@/lib/catalog/find-tools'
import { getTool } from '@/lib/catalog/get-tool'
import { anchorInput, patchTool } from '@/lib/catalog/patch-tool'
import { retireTool } from '@/lib/catalog/retire-tool'
import { creationArguments } from '@/lib/definition/creation-arguments'
import { createTenant, tenantInput } from '@/lib/tenants/create-tenant'
import { findTenants } from '@/lib/tenants/find-tenants'
import { route } from '../route'

export const catalogRoutes = [
  route({
    method: 'GET',
    path: '/api/v1/tenants',
    summary: 'List the tenants that you belong to',
    handle: async ({ actor }) => ({ items: await findTenants(actor) }),
  }),
  route({
    method: 'POST',
    path: '/api/v1/tenants',
    summary: 'Create a tenant',
    body: tenantInput,
    status: 201,
    handle: ({ actor, body }) => createTenant(actor, body),
  }),
  route({
    method: 'POST',
    path: '/api/v1/tenants/{tenant}/tools',
    summary: 'Create a stored tool, in quarantine',
    body: creationArguments,
    status: 201,
    handle: ({ actor, params, body }) => createTool(actor, params.tenant, body),
  }),
  route({
    method: 'GET',
    path: '/api/v1/tools',
    summary: 'Filter and search the catalog',
    query: toolQuery,
    handle: ({ actor, query }) => findTools(actor, query),
  }),
  route({
    method: 'GET',
    path: '/api/v1/tools/{tool}',
    summary: 'Get a tool, with its definition and source',
    handle: ({ actor, params }) => getTool(actor, params.tool),
  }),
  route({
    method: 'PATCH',
    path: '/api/v1/tools/{tool}',
    summary: 'Make a new revision of a stored tool',
    body: creationArguments.partial().extend(anchorInput.shape),
    handle: ({ actor, params, body }) => patchTool(actor, params.tool, body),
  }),
  route({
    method: 'POST',
    path: '/api/v1/tools/{tool}/retire',
    summary: 'Retire a tool',
    body: anchorInput,
    handle: ({ actor, params, body }) => retireTool(actor, params.tool, body),
  }),
  route({
    method: 'GET',
    path: '/api/v1/exports/tools',
    summary: 'Export the whole result of a catalog query',
    query: toolQuery.omit({ limit: true, cursor: true }).extend(exportFormat.shape),
    handle: ({ actor, query }) => exportTools(actor, query),
  }),
]
