import { config } from '@/lib/runtime/config'
import { ownOrigins } from '../origins'

export const RESOURCE_METADATA_PATH = '/.well-known/oauth-protected-resource'

const MCP_PATH = /^\/mcp\/([a-z0-9][a-z0-9-]{0,62})(?:\/sse)?\/?$/

export const mcpUrl = (tenant: string): string => `${config().url}/mcp/${tenant}`

/** Our origin as the client spelt it, since a client insists that the resource is the address which it dialled. */
export function dialledOrigin(request: Request): string {
  return ownOrigins().find((origin) => new URL(origin).host === request.headers.get('host')) ?? config().url
}

/** The tenant whose MCP endpoint this is, if it is one of ours. */
export function tenantOfResource(resource: string): string | undefined {
  const origin = ownOrigins().find((own) => resource.startsWith(`${own}/`))
  return origin && resource.slice(origin.length).match(MCP_PATH)?.[1]
}

/** The `WWW-Authenticate` value for a 401 from a tenant's MCP endpoint. It tells a client where to begin OAuth. */
export function bearerChallenge(request: Request, tenant: string): string {
  const metadata = `${dialledOrigin(request)}${RESOURCE_METADATA_PATH}/mcp/${encodeURIComponent(tenant)}`
  const error = request.headers.has('authorization') ? 'error="invalid_token", ' : ''
  return `Bearer ${error}resource_metadata="${metadata}"`
}
