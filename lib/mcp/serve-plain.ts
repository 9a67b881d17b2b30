import { SERVER_INFO_META_KEY } from '@modelcontextprotocol/server'
import type { Pass } from '@/lib/calls/admit'
import { AppError } from '@/lib/runtime/app-error'
import { callKey, whileCancellable } from './cancellations'
import { jsonOrStream } from './json-or-stream'
import type { PlainRequest } from './plain-request'
import { rpcError } from './rpc-error'
import { SERVER_INFO } from './server-identity'
import { loadToolList } from './tool-list'
import { answerCall, type CallParams } from './tool-methods'
import { whenAborted } from './when-aborted'

const IDENTITY = { [SERVER_INFO_META_KEY]: SERVER_INFO }
const LIST_END = {
  legacy: Buffer.from('}}'),
  modern: Buffer.from(
    `,"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":${JSON.stringify(IDENTITY)}}}`,
  ),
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
  return new Response(body, { headers: { 'content-type': 'application/json', 'content-length': String(length) } })
}

export function servePlainCall(
  request: Request,
  pass: Pass,
  { era, id }: PlainRequest,
  params: CallParams,
): Promise<Response> {
  // A modern client cancels only by closing the request.
  const stop = era === 'legacy' ? new AbortController() : undefined
  const signal = stop?.signal ?? request.signal
  return jsonOrStream(async (notify) => {
    let call = answerCall(pass, params, { era, signal, notify })
    if (stop) {
      const cancel = () => stop.abort()
      whenAborted(request.signal, cancel)
      call = whileCancellable(callKey(pass.actor.id, request.headers, id), cancel, call)
    }
    try {
      const result = await call
      if (signal.aborted) return null
      if (era === 'legacy') return { id, result }
      return { id, result: { ...result, resultType: 'complete', _meta: { ...result._meta, ...IDENTITY } } }
    } catch (error) {
      // The gate may find only at its commit that the token has ended.
      if (error instanceof AppError && error.code === 'unauthenticated') throw error
      return { id, error: rpcError(error) }
    }
  })
}
