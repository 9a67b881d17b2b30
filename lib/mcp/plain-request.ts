import {
  type InboundClassificationOutcome,
  type JSONRPCRequest,
  type RequestId,
  SUPPORTED_PROTOCOL_VERSIONS,
} from '@modelcontextprotocol/server'
import { isJsonObject } from '@/lib/definition/definition'
import { type Era, MODERN_VERSION } from './server-identity'
import type { CallParams } from './tool-methods'

/**
 * One well-formed `tools/list` or `tools/call`. These are nearly all of the traffic, and an SDK server for each would
 * cost more than the rest of the request. Anything less plain is left to the SDKs, refusals included.
 */
export type PlainRequest = { era: Era; id: RequestId; call?: CallParams }

export function plainRequest(
  route: InboundClassificationOutcome,
  headers: Headers,
  body: unknown,
): PlainRequest | null {
  const version = headers.get('mcp-protocol-version')
  const understood =
    route.kind === 'legacy'
      ? route.reason === 'no-claim' && (version === null || SUPPORTED_PROTOCOL_VERSIONS.includes(version))
      : route.kind === 'modern' && route.messageKind === 'request' && version === MODERN_VERSION
  if (!understood) return null

  const era = route.kind as Era
  const { id, method, params = {} } = body as JSONRPCRequest
  if (era === 'modern' && headers.get('mcp-method') !== method) return null
  if (method === 'tools/list') return params.cursor === undefined ? { era, id } : null

  const { name, arguments: args = {}, _meta, ...others } = params
  const plain =
    method === 'tools/call' &&
    typeof name === 'string' &&
    (era === 'legacy' || headers.get('mcp-name') === name) &&
    isJsonObject(args) &&
    Object.keys(others).length === 0
  return plain ? { era, id, call: { name, arguments: args, _meta } } : null
}
