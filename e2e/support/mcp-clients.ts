import * as modern from '@modelcontextprotocol/client'
import { StdioClientTransport as ModernStdioTransport } from '@modelcontextprotocol/client/stdio'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { ToolListChangedNotificationSchema } from '@modelcontextprotocol/sdk/types.js'
import { BIN } from './running-server'

export const CLIENT_KINDS = [
  'sdk-http',
  'sdk-sse',
  'client-pinned',
  'client-auto',
  'sdk-bridge',
  'client-bridge',
] as const
export type ClientKind = (typeof CLIENT_KINDS)[number]

type CallOptions = { signal?: AbortSignal; onprogress?(progress: modern.Progress): void }

/** A real client, behind the few methods that tests need of either SDK. */
export type McpClient = {
  list(): Promise<modern.Tool[]>
  names(): Promise<string[]>
  call(name: string, args?: Record<string, unknown>, options?: CallOptions): Promise<modern.CallToolResult>
  /** How many `list_changed` notifications it has heard. */
  changes(): number
  close(): Promise<void>
}

const INFO = { name: 'test', version: '1.0.0' }

/** `endpoint` is a tenant's address, such as `${url}/mcp/acme`. Once this resolves, the client hears of changes. */
export async function connectClient(
  endpoint: string,
  token: string,
  kind: ClientKind = 'client-pinned',
): Promise<McpClient> {
  let changes = 0
  const connect = kind.startsWith('sdk-') ? connectSdk : connectModern
  const client = await connect(endpoint, token, kind, () => void changes++)
  return { ...client, names: async () => (await client.list()).map(({ name }) => name), changes: () => changes }
}

/** The text of a result's text blocks. */
export function textOf({ content }: modern.CallToolResult): string {
  return content.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n')
}

const bearer = (token: string) => ({ requestInit: { headers: { authorization: `Bearer ${token}` } } })

const bridge = (endpoint: string, token: string) => ({
  command: process.execPath,
  args: [BIN, 'connect', endpoint],
  env: { COUNTERSIGN_TOKEN: token },
  stderr: 'ignore' as const,
})

type Connect = (
  endpoint: string,
  token: string,
  kind: ClientKind,
  changed: () => void,
) => Promise<Pick<McpClient, 'list' | 'call' | 'close'>>

const connectSdk: Connect = async (endpoint, token, kind, changed) => {
  const client = new Client(INFO)
  client.setNotificationHandler(ToolListChangedNotificationSchema, changed)
  if (kind === 'sdk-bridge') await client.connect(new StdioClientTransport(bridge(endpoint, token)))
  else if (kind === 'sdk-sse') await client.connect(new SSEClientTransport(new URL(`${endpoint}/sse`), bearer(token)))
  else {
    // The SDK opens its stream for notifications in the background.
    await new Promise((resolve, reject) => {
      const watching: typeof fetch = (url, init) =>
        fetch(url, init).finally(() => init?.method === 'GET' && resolve(null))
      const transport = new StreamableHTTPClientTransport(new URL(endpoint), { ...bearer(token), fetch: watching })
      client.connect(transport).catch(reject)
    })
  }
  return {
    list: async () => (await client.listTools()).tools as modern.Tool[],
    call: (name, args, options) =>
      client.callTool({ name, arguments: args }, undefined, options) as Promise<modern.CallToolResult>,
    close: () => client.close(),
  }
}

const connectModern: Connect = async (endpoint, token, kind, changed) => {
  const mode = kind === 'client-auto' ? 'auto' : { pin: '2026-07-28' }
  const client = new modern.Client(INFO, { versionNegotiation: { mode } })
  client.setNotificationHandler('notifications/tools/list_changed', changed)
  await client.connect(
    kind === 'client-bridge'
      ? new ModernStdioTransport(bridge(endpoint, token))
      : new modern.StreamableHTTPClientTransport(new URL(endpoint), bearer(token)),
  )
  await client.listen({ toolsListChanged: true })
  return {
    list: async () => (await client.listTools()).tools,
    call: (name, args, options) => client.callTool({ name, arguments: args }, options),
    close: () => client.close(),
  }
}
