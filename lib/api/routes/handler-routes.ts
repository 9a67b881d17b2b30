import { deleteCredential } from '@/lib/credentials/delete-credential'
import { findCredentials } from '@/lib/credentials/find-credentials'
import { credentialInput, setCredential } from '@/lib/credentials/set-credential'
import { tryInput, tryTool } from '@/lib/sandbox/try-tool'
import { route } from '../route'

export const handlerRoutes = [
  route({
    method: 'POST',
    path: '/api/v1/tools/{tool}/try',
    summary: 'Make a dry run of a stored tool: nothing is committed, and no request is sent',
    body: tryInput,
    handle: ({ actor, params, body, request }) => tryTool(actor, params.tool, body, request.signal),
  }),
  route({
    method: 'GET',
    path: '/api/v1/tenants/{tenant}/credentials',
    summary: 'List host credentials, without their values',
    handle: async ({ actor, params }) => ({ items: await findCredentials(actor, params.tenant) }),
  }),
  route({
    method: 'POST',
    path: '/api/v1/tenants/{tenant}/credentials',
    summary: 'Add a host credential, or replace one',
    body: credentialInput,
    handle: ({ actor, params, body }) => setCredential(actor, params.tenant, body),
  }),
  route({
    method: 'DELETE',
    path: '/api/v1/tenants/{tenant}/credentials/{name}',
    summary: 'Delete a host credential',
    handle: ({ actor, params }) => deleteCredential(actor, params.tenant, params.name),
  }),
]
