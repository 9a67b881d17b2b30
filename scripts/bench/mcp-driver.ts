import { Pool } from 'undici'

export const ERAS = ['2025-11-25', '2026-07-28'] as const
export type Era = (typeof ERAS)[number]

export type Driver = {
  send(method: string, params?: { name?: string; arguments?: object }): Promise<void>
  close(): Promise<void>
}

const CLIENT = { name: 'bench', version: '1' }

/** MCP over plain keep-alive HTTP, because an SDK client would cost more than the servers that it measures. */
export async function driveMcp(address: string, era: Era, token?: string): Promise<Driver> {
  const { origin, pathname } = new URL(address)
  const pool = new Pool(origin, { connections: 16 })
  const modern = era === '2026-07-28'
  const shared: Record<string, string> = {
    'content-type': 'application/json',
    accept: 'application/json, text/event-stream',
    'mcp-protocol-version': era,
    ...(token && { authorization: `Bearer ${token}` }),
  }
  const _meta = modern
    ? {
        'io.modelcontextprotocol/protocolVersion': era,
        'io.modelcontextprotocol/clientInfo': CLIENT,
        'io.modelcontextprotocol/clientCapabilities': {},
      }
    : undefined
  let id = 0
  const post = (message: { method: string; id?: number; params?: object }, headers: Record<string, string> = {}) =>
    pool.request({
      method: 'POST',
      path: pathname,
      headers: { ...shared, ...headers },
      body: JSON.stringify({ jsonrpc: '2.0', ...message }),
    })

  if (!modern) {
    const { headers, body } = await post({
      id: ++id,
      method: 'initialize',
      params: { protocolVersion: era, capabilities: {}, clientInfo: CLIENT },
    })
    await body.dump()
    if (headers['mcp-session-id']) shared['mcp-session-id'] = String(headers['mcp-session-id'])
    await (await post({ method: 'notifications/initialized' })).body.dump()
  }
  return {
    async send(method, params = {}) {
      const headers = modern ? { 'mcp-method': method, ...(params.name && { 'mcp-name': params.name }) } : {}
      const { body } = await post({ id: ++id, method, params: { ...params, _meta } }, headers)
      let [start, size] = ['', 0]
      for await (const chunk of body as AsyncIterable<Buffer>) {
        if (size < 1000) start += chunk.toString('latin1', 0, 1000)
        size += chunk.length
      }
      // A fast refusal must never pass for a fast answer.
      const good =
        method === 'tools/list' ? size > 300_000 : start.includes('"content"') && !start.includes('"isError":true')
      if (!good) throw new Error(`${method} failed: ${start}`)
    },
    close: () => pool.close(),
  }
}
