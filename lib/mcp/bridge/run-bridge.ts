import { setTimeout } from 'node:timers/promises'
import { Client, type McpSubscription, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { INTERNAL_ERROR, ProtocolError, Server } from '@modelcontextprotocol/server'
import { StdioServerTransport, serveStdio } from '@modelcontextprotocol/server/stdio'
import { AppError } from '@/lib/runtime/app-error'
import { progressSender } from '../progress-sender'
import { CAPABILITIES, MODERN_VERSION, SERVER_INFO } from '../server-identity'
import { explainFailure, fetchOrExplain } from './explain-failure'

const RETRY_MS = 2000
/** The server limits a call's time, so the bridge waits as long as a timer can. */
const NO_TIMEOUT = 2 ** 31 - 1

/** Serves a tenant's tools on standard input and output, in whichever era the client speaks, until the input ends. */
export async function runBridge(url: URL, token: string): Promise<void> {
  const client = new Client(SERVER_INFO, { versionNegotiation: { mode: { pin: MODERN_VERSION } } })
  const listen = () => client.listen({ toolsListChanged: true })
  const requestInit = { headers: { authorization: `Bearer ${token}` } }
  const subscription = await client
    .connect(new StreamableHTTPClientTransport(url, { requestInit, fetch: fetchOrExplain }))
    .then(listen)
    .catch((error) => {
      throw new AppError('unavailable', explainFailure(error, url))
    })

  let server: Server | undefined
  const changed = () => void server?.sendToolListChanged().catch(() => {})
  client.setNotificationHandler('notifications/tools/list_changed', changed)
  void keepListening(subscription, listen, changed)

  const transport = new StdioServerTransport()
  const makeServer = () => {
    server = relay(client, url)
    return server
  }
  serveStdio(makeServer, { transport, onerror: ({ message }) => console.error(message) })
  await new Promise<void>((resolve) => {
    transport.onclose = resolve
  })
}

function relay(client: Client, url: URL): Server {
  const fail = (error: Error): never => {
    throw error instanceof ProtocolError ? error : new ProtocolError(INTERNAL_ERROR, explainFailure(error, url))
  }
  const server = new Server(SERVER_INFO, { capabilities: CAPABILITIES })
  let outputSchemas = new Map<string, Record<string, unknown> | undefined>()
  server.setRequestHandler('tools/list', async () => {
    const { tools } = await client.listTools(undefined, { cacheMode: 'refresh' }).catch(fail)
    outputSchemas = new Map(tools.map(({ name, outputSchema }) => [name, outputSchema]))
    return { tools }
  })
  server.setRequestHandler('tools/call', async ({ params }, { mcpReq: { signal, notify } }) => {
    const { name, arguments: args, _meta } = params
    const options = { signal, timeout: NO_TIMEOUT, onprogress: progressSender(_meta?.progressToken, notify) }
    const result = await client.callTool({ name, arguments: args }, options).catch(fail)
    return server.projectCallToolResult(result, outputSchemas.get(name))
  })
  return server
}

/** Outlasts a restart of the server, or a token's suspension. The list may have changed in the meantime. */
async function keepListening(first: McpSubscription, listen: () => Promise<McpSubscription>, changed: () => void) {
  for (let subscription: McpSubscription | null = first; ; ) {
    await subscription?.closed
    await setTimeout(RETRY_MS)
    subscription = await listen().catch(() => null)
    if (subscription) changed()
  }
}
