import {
  type CallToolResult,
  createMcpHandler,
  fromJsonSchema,
  InMemoryServerEventBus,
  type JsonSchemaType,
  type jsonSchemaValidator,
  type ListToolsResult,
  McpServer,
} from '@modelcontextprotocol/server'
import type { Pass } from '@/lib/calls/admit'
import { headerSchema } from './param-headers'
import { throwRpcError } from './rpc-error'
import { CAPABILITIES, SERVER_INFO } from './server-identity'
import { answerCall, answerList } from './tool-methods'
import { watchList } from './watch-list'
import { whenAborted } from './when-aborted'

/** Arguments are validated at the gate, which also logs a refusal. */
const NO_VALIDATION: jsonSchemaValidator = {
  getValidator: () => (data) => ({ valid: true, data: data as never, errorMessage: undefined }),
}

/** Protocol 2026-07-28, and the refusal of any message that fits neither era. */
export async function serveModern(request: Request, pass: Pass, body: unknown): Promise<Response> {
  const { method, params } = (body ?? {}) as { method?: unknown; params?: { name?: unknown } }
  const called = method === 'tools/call' ? String(params?.name) : null
  const bus = new InMemoryServerEventBus()
  const handler = createMcpHandler(() => modernServer(pass, called), { legacy: 'reject', bus })
  const response = await handler.fetch(request, { parsedBody: body })

  // The handler's one subscriber, if it has any, is this request's `subscriptions/listen`.
  if (bus.listenerCount > 0) {
    whenAborted(request.signal, await watchList(pass, { changed: handler.notify.toolsChanged, end: handler.close }))
  }
  return response
}

async function modernServer(pass: Pass, called: string | null): Promise<McpServer> {
  const mcp = new McpServer(SERVER_INFO, { capabilities: CAPABILITIES })
  const schema = called === null ? undefined : await headerSchema(pass, called)
  if (called !== null && schema) {
    // The SDK checks `Mcp-Param-*` headers only for a tool that is registered with it. The handler below runs the call.
    const inputSchema = fromJsonSchema(schema as JsonSchemaType, NO_VALIDATION)
    mcp.registerTool(called, { inputSchema }, () => ({ content: [] }))
  }
  mcp.server.setRequestHandler(
    'tools/list',
    async ({ params }) => (await answerList(pass, 'modern', params).catch(throwRpcError)) as ListToolsResult,
  )
  mcp.server.setRequestHandler('tools/call', async ({ params }, { mcpReq: { signal, notify } }) => {
    return (await answerCall(pass, params, { era: 'modern', signal, notify }).catch(throwRpcError)) as CallToolResult
  })
  return mcp
}
