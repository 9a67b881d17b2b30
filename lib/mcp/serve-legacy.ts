import { randomUUID } from 'node:crypto'
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js'
import { CancelledNotificationSchema, isInitializeRequest } from '@modelcontextprotocol/sdk/types.js'
import type { Pass } from '@/lib/calls/admit'
import { CLIENT_LABEL, callKey, cancelCall, whileCancellable } from './cancellations'
import { legacyServer } from './legacy-server'
import { watchList } from './watch-list'
import { whenAborted } from './when-aborted'

/** Streamable HTTP up to 2025-11-25, with no session: a POST of any message or batch, or the GET that hears of changes. */
export async function serveLegacy(request: Request, pass: Pass, body?: unknown): Promise<Response> {
  const { id: tokenId } = pass.actor
  const close = () => void server.close()
  const server = legacyServer({
    passOf: () => pass,
    // Cancelling closes the reply's stream, which the calls of a batch share.
    track: (id, call) =>
      Array.isArray(body) ? call : whileCancellable(callKey(tokenId, request.headers, id), close, call),
  })
  server.setNotificationHandler(CancelledNotificationSchema, ({ params: { requestId } }) => {
    if (requestId !== undefined) cancelCall(callKey(tokenId, request.headers, requestId))
  })
  const transport = new WebStandardStreamableHTTPServerTransport()
  await server.connect(transport)
  const response = await transport.handleRequest(request, { parsedBody: body })

  if (response.ok && request.method === 'GET') {
    const changed = () => server.sendToolListChanged().catch(close)
    server.onclose = await watchList(pass, { changed, end: close })
  }
  if (response.ok && isInitializeRequest(body)) response.headers.set(CLIENT_LABEL, randomUUID())
  whenAborted(request.signal, close)
  return response
}
