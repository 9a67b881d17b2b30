import {
  type InboundClassificationOutcome,
  type JSONRPCRequest,
  type RequestId,
  SERVER_INFO_META_KEY,
  SUPPORTED_PROTOCOL_VERSIONS,
} from '@modelcontextprotocol/server'
import type { Pass } from '@/lib/calls/admit'
import { isJsonObject } from '@/lib/definition/definition'
import { AppError } from '@/lib/runtime/app-error'
import { callKey, whileCancellable } from './cancellations'
import { rpcError } from './rpc-error'
import { type Era, MODERN_VERSION, SERVER_INFO } from './server-identity'
import { loadToolList } from './tool-list'
import { answerCall, type CallParams } from './tool-methods'
import { whenAborted } from './when-aborted'

/**
 * A well-formed `tools/list` or `tools/call` that one JSON reply answers. These are nearly all of the traffic, and an SDK
 * server would cost more than the rest of the request. Anything less plain is left to the SDKs, refusals included.
 */
export type PlainRequest = { era: Era; id: RequestId; call?: CallParams }

const JSON_TYPE = { 'content-type': 'application/json' }
const IDENTITY = { [SERVER_INFO_META_KEY]: SERVER_INFO }
const LIST_END = {
  legacy: Buffer.from('}}'),
  modern: Buffer.from(
    `,"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":${JSON.stringify(IDENTITY)}}}`,
  ),
}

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
    _meta?.progressToken === undefined &&
    Object.keys(others).length === 0
  return plain ? { era, id, call: { name, arguments: args } } : null
}

export async function servePlainList(pass: Pass, { era, id }: PlainRequest): Promise<Response> {
  const start = Buffer.from(`{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":{"tools":`)
  const parts = [start, (await loadToolList(pass)).bytes(era), LIST_END[era]]
  // As a stream, because a `Response` copies any bytes that it is given.
  const body = new ReadableStream({
    start(stream) {
      for (const part of parts) stream.enqueue(part)
      stream.close()
    },
  })
  const length = parts.reduce((sum, part) => sum + part.length, 0)
  return new Response(body, { headers: { ...JSON_TYPE, 'content-length': String(length) } })
}

export async function servePlainCall(
  request: Request,
  pass: Pass,
  { era, id }: PlainRequest,
  params: CallParams,
): Promise<Response> {
  const stop = new AbortController()
  const cancel = () => stop.abort()
  whenAborted(request.signal, cancel)
  const call = answerCall(pass, params, { era, signal: stop.signal })
  let reply: object
  try {
    const result = await whileCancellable(callKey(pass.actor.id, request.headers, id), cancel, call)
    const stamp = era === 'modern' && { resultType: 'complete', _meta: { ...result._meta, ...IDENTITY } }
    reply = { result: stamp ? { ...result, ...stamp } : result }
  } catch (error) {
    // The gate may find only at its commit that the token has ended.
    if (error instanceof AppError && error.code === 'unauthenticated') throw error
    reply = { error: rpcError(error) }
  }
  // A cancelled request gets no reply.
  if (stop.signal.aborted) return new Response('', { headers: { 'content-type': 'text/event-stream' } })
  return new Response(JSON.stringify({ jsonrpc: '2.0', id, ...reply }), { headers: JSON_TYPE })
}
