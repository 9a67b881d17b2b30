import { notFound } from '@/lib/runtime/app-error'
import { config } from '@/lib/runtime/config'
import type { Mount } from '@/lib/server/service'
import { SCOPES } from '../permissions'
import { auth } from '../sign-in/auth'
import { beginAuthorization } from './begin-authorization'
import { issueTokens, registerClient, revokeByToken } from './client-endpoints'
import { dialledOrigin, RESOURCE_METADATA_PATH, tenantOfResource } from './resource'

const ENDPOINTS: Record<string, (request: Request) => Promise<Response>> = {
  'GET /.well-known/oauth-authorization-server/api/auth': serverMetadata,
  // Clients of the 2025-03-26 protocol look here.
  'GET /.well-known/oauth-authorization-server': serverMetadata,
  'GET /api/auth/oauth2/authorize': beginAuthorization,
  'POST /api/auth/oauth2/register': registerClient,
  'POST /api/auth/oauth2/token': issueTokens,
  'POST /api/auth/oauth2/revoke': revokeByToken,
}

/** These answer in OAuth's formats, not in those of our REST API. */
export const oauthMount: Mount = {
  path: /^\/(\.well-known|api\/auth\/oauth2)\//,
  async handle(request) {
    const { pathname } = new URL(request.url)
    if (request.method === 'GET' && pathname.startsWith(RESOURCE_METADATA_PATH))
      return resourceMetadata(dialledOrigin(request) + pathname.slice(RESOURCE_METADATA_PATH.length))
    const endpoint = ENDPOINTS[`${request.method} ${pathname}`]
    if (!endpoint) throw notFound('endpoint')
    return endpoint(request)
  },
}

/** RFC 9728. The same for any slug, whether or not the tenant exists. */
function resourceMetadata(resource: string): Response {
  if (!tenantOfResource(resource)) throw notFound('resource')
  return Response.json({
    resource,
    resource_name: 'Countersign',
    authorization_servers: [`${config().url}/api/auth`],
    scopes_supported: SCOPES,
    bearer_methods_supported: ['header'],
  })
}

/** RFC 8414, less what we do not offer. */
async function serverMetadata(): Promise<Response> {
  const metadata = await auth().api.getOAuthServerConfig()
  const offered = Object.entries(metadata).filter(
    ([key]) => !/^(introspection|dpop|backchannel|revocation_\w+_auth)/.test(key),
  )
  return Response.json({ ...Object.fromEntries(offered), revocation_endpoint_auth_methods_supported: ['none'] })
}
