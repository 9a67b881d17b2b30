import type { ServerResponse } from 'node:http'
import { setImmediate } from 'node:timers/promises'
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js'
import type { Pass } from '@/lib/calls/admit'
import { LIMITS } from '@/lib/definition/limits'
import { AppError } from '@/lib/runtime/app-error'
import { shared } from '@/lib/runtime/shared'
import { EventStream } from './event-stream'
import { legacyServer } from './legacy-server'
import { watchList } from './watch-list'
import { whenAborted } from './when-aborted'

const UNREAD_BYTES = 2 * LIMITS.upstreamResultBytes

type Session = { tokenId: string; transport: SSEServerTransport; output: EventStream }

// Replies travel on the stream, so a session lives in the process that holds it.
const sessions = shared('mcp-sse-sessions', () => new Map<string, Session>())

/** The stream of the HTTP+SSE transport of 2024-11-05. Its first event names the address to post messages to. */
export async function openSseSession(request: Request, pass: Pass): Promise<Response> {
  const { id: tokenId, tenant } = pass.actor
  // The SDK writes to a Node response, of which it needs only these parts.
  const output = Object.assign(new EventStream(), { writeHead: () => {} })
  const transport = new SSEServerTransport(`/mcp/${tenant}/sse`, output as unknown as ServerResponse)
  const calls = new Set<Promise<unknown>>()
  const server = legacyServer({
    passOf: ({ authInfo }) => authInfo?.extra?.pass as Pass,
    track: (_, call) => {
      calls.add(call)
      return call.finally(() => calls.delete(call))
    },
  })
  const close = () => void server.close()
  const end = async () => {
    sessions.delete(transport.sessionId)
    await Promise.allSettled(calls)
    // Lets the SDK write the last reply.
    await setImmediate()
    close()
  }

  await server.connect(transport)
  const unwatch = await watchList(pass, { changed: () => server.sendToolListChanged().catch(close), end })
  sessions.set(transport.sessionId, { tokenId, transport, output })
  server.onclose = () => {
    sessions.delete(transport.sessionId)
    unwatch()
  }
  whenAborted(request.signal, close)
  return output.response
}

export async function postSseMessage(request: Request, pass: Pass, body: unknown): Promise<Response> {
  const id = new URL(request.url).searchParams.get('sessionId')
  // Clients that try Streamable HTTP first take this status as their cue to open the stream.
  if (id === null) throw new AppError('method_not_allowed', 'This is the legacy SSE transport. Open it with GET.')
  const session = sessions.get(id)
  if (session?.tokenId !== pass.actor.id) {
    throw new AppError('not_found', 'No such stream here. Open one again, and post to the replica that holds it.')
  }
  if (session.output.unreadBytes > UNREAD_BYTES) {
    throw new AppError('rate_limited', 'The stream has too many unread replies. Read them before you send more.')
  }
  const authInfo = { token: '', clientId: session.tokenId, scopes: [], extra: { pass } }
  await session.transport.handleMessage(body, { authInfo }).catch(() => {
    throw new AppError('bad_request', 'The body is not a JSON-RPC message.')
  })
  return new Response(null, { status: 202 })
}
