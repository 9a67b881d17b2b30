import { classifyInboundRequest, isJsonContentType, PARSE_ERROR, ProtocolError } from '@modelcontextprotocol/server'
import { bearerOf } from '@/lib/access/authenticate'
import { bearerChallenge } from '@/lib/access/oauth/resource'
import { readJson } from '@/lib/api/read-body'
import { admit, readmit } from '@/lib/calls/admit'
import { isJsonObject } from '@/lib/definition/definition'
import { AppError, notFound } from '@/lib/runtime/app-error'
import { catalogTool } from './catalog-tools/catalog-tools'
import { checkAddress } from './check-address'
import { knownWithoutHeaders } from './param-headers'
import { plainRequest } from './plain-request'
import { refuse } from './rpc-error'
import { serveLegacy } from './serve-legacy'
import { serveModern } from './serve-modern'
import { servePlainCall, servePlainList } from './serve-plain'
import { openSseSession, postSseMessage } from './serve-sse'

export const MCP_PATH = /^\/mcp\/([\w-]+)(\/sse)?\/?$/

/** The MCP endpoint of every tenant, in every protocol version. */
export async function handleMcpRequest(request: Request): Promise<Response> {
  const [, tenant = '', sse] = MCP_PATH.exec(new URL(request.url).pathname) ?? []
  try {
    if (!tenant) throw notFound('tenant')
    checkAddress(request.headers)
    const secret = bearerOf(request.headers)
    if (secret === null) throw new AppError('unauthenticated', 'Send a token in an `Authorization: Bearer` header.')
    if (request.method === 'POST' && !sse) return await servePost(request, secret, tenant)

    const pass = await admit(secret, tenant)
    if (request.method === 'GET') return await (sse ? openSseSession : serveLegacy)(request, pass)
    if (request.method === 'POST') return await postSseMessage(request, pass, await readMessage(request))
    throw new AppError('method_not_allowed', 'Use GET or POST here. There is no session to end.')
  } catch (error) {
    const code = error instanceof AppError && error.code
    if (code === 'unauthenticated') return refuse(error, { 'www-authenticate': bearerChallenge(request, tenant) })
    return refuse(error, code === 'method_not_allowed' ? { allow: 'GET, POST' } : {})
  }
}

async function servePost(request: Request, secret: string, tenant: string): Promise<Response> {
  // No body is read for a stranger. This pass will do only for a call, whose commit checks it again.
  const early = await admit(secret, tenant, { recheckedAtCommit: true })
  const { headers } = request
  const body = await readMessage(request)
  const route = classifyInboundRequest({
    httpMethod: 'POST',
    protocolVersionHeader: headers.get('mcp-protocol-version') ?? undefined,
    mcpMethodHeader: headers.get('mcp-method') ?? undefined,
    body,
  })
  const plain = plainRequest(route, headers, body)
  const call = plain?.call
  if (call && !catalogTool(call.name) && (plain.era === 'legacy' || knownWithoutHeaders(early, call.name))) {
    return servePlainCall(request, early, plain, call)
  }

  const pass = await readmit(early)
  if (plain && !plain.call) return servePlainList(pass, plain)
  return (route.kind === 'legacy' ? serveLegacy : serveModern)(request, pass, body)
}

async function readMessage(request: Request): Promise<unknown> {
  if (!isJsonContentType(request.headers.get('content-type'))) {
    throw new AppError('unsupported_type', 'Send the message as `Content-Type: application/json`.')
  }
  const body = await readJson(request).catch((error) => {
    throw error instanceof AppError && error.code === 'invalid' ? new ProtocolError(PARSE_ERROR, error.message) : error
  })
  for (const message of [body].flat()) dropNullArguments(message)
  return body
}

/** Some clients, such as those that encode an empty Go map, send null for a call without arguments. */
function dropNullArguments(message: unknown): void {
  if (isJsonObject(message) && isJsonObject(message.params) && message.params.arguments === null)
    delete message.params.arguments
}
