import { findSources, getSource } from '@/lib/sources/find-sources'
import { removeSource } from '@/lib/sources/remove-source'
import { attachInput, attachUpstream } from '@/lib/sources/upstreams/attach-upstream'
import { findNamedServers } from '@/lib/sources/upstreams/find-named-servers'
import { replaceHeaders, replaceHeadersInput } from '@/lib/sources/upstreams/replace-headers'
import { callbackQuery, finishSignIn } from '@/lib/sources/upstreams/sign-in/finish-sign-in'
import { CALLBACK_PATH } from '@/lib/sources/upstreams/sign-in/grant'
import { startSignIn } from '@/lib/sources/upstreams/sign-in/start-sign-in'
import { syncUpstream } from '@/lib/sources/upstreams/sync-upstream'
import { route } from '../route'

export const upstreamRoutes = [
  route({
    method: 'GET',
    path: '/api/v1/tenants/{tenant}/sources',
    summary: 'List upstreams and imports, with their health',
    handle: async ({ actor, params }) => ({ items: await findSources(actor, params.tenant) }),
  }),
  route({
    method: 'GET',
    path: '/api/v1/tenants/{tenant}/sources/{source}',
    summary: 'Get one source',
    handle: ({ actor, params }) => getSource(actor, params.tenant, params.source),
  }),
  route({
    method: 'DELETE',
    path: '/api/v1/tenants/{tenant}/sources/{source}',
    summary: 'Remove an upstream or an import, and retire its tools',
    handle: ({ actor, params }) => removeSource(actor, params.tenant, params.source),
  }),
  route({
    method: 'POST',
    path: '/api/v1/tenants/{tenant}/upstreams',
    summary: 'Attach an upstream server, whose tools arrive in quarantine',
    body: attachInput,
    status: 201,
    handle: ({ actor, params, body, request }) =>
      attachUpstream(actor, params.tenant, body, request.headers.get('origin')),
  }),
  route({
    method: 'POST',
    path: '/api/v1/tenants/{tenant}/upstreams/{name}/sync',
    summary: 'Sync an upstream now',
    handle: ({ actor, params }) => syncUpstream(actor, params.tenant, params.name),
  }),
  route({
    method: 'PUT',
    path: '/api/v1/tenants/{tenant}/upstreams/{name}/headers',
    summary: 'Replace the headers that are sent to an upstream',
    body: replaceHeadersInput,
    handle: ({ actor, params, body }) => replaceHeaders(actor, params.tenant, params.name, body),
  }),
  route({
    method: 'POST',
    path: '/api/v1/tenants/{tenant}/upstreams/{name}/sign-in',
    summary: 'Begin an OAuth sign-in to an upstream',
    handle: ({ actor, params, request }) =>
      startSignIn(actor, params.tenant, params.name, request.headers.get('origin')),
  }),
  route({
    method: 'GET',
    path: CALLBACK_PATH,
    summary: 'Where an upstream’s authorization server sends the browser back',
    query: callbackQuery,
    status: 303,
    async handle({ actor, query }) {
      const { tenant, name } = await finishSignIn(actor, query)
      return new Response(null, { status: 303, headers: { location: `/sources/${tenant}/${name}` } })
    },
  }),
  route({
    method: 'GET',
    path: '/api/v1/servers',
    summary: 'List the names in the servers file',
    handle: async ({ actor }) => ({ items: await findNamedServers(actor) }),
  }),
]
