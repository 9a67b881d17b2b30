import { Pool } from 'undici'

export type Target = { url: string; headers?: Record<string, string> }

export type Work = {
  version: '2025-11-25' | '2026-07-28'
  method: 'tools/list' | 'tools/call'
  params?: { name: string; arguments: object; _meta?: object }
  /** Text that a good reply has near its start. */
  expected: string
  connections: number
}

const WARM_UP_MS = 3000
const MEASURED_MS = 3000
const CLIENT = { name: 'bench', version: '1.0.0' }

/** Sends one kind of request as fast as it is answered. A reply that is not the expected one ends the run. */
export async function drive(target: Target, work: Work): Promise<{ perSecond: number; medianMs: number }> {
  const { version, method, expected, connections } = work
  const { origin, pathname: path } = new URL(target.url)
  const headers: Record<string, string> = {
    ...target.headers,
    'content-type': 'application/json',
    accept: 'application/json, text/event-stream',
    'mcp-protocol-version': version,
  }
  let params: object | undefined = work.params
  if (version === '2026-07-28') {
    Object.assign(headers, { 'mcp-method': method }, work.params && { 'mcp-name': work.params.name })
    const _meta = {
      ...work.params?._meta,
      'io.modelcontextprotocol/protocolVersion': version,
      'io.modelcontextprotocol/clientInfo': CLIENT,
      'io.modelcontextprotocol/clientCapabilities': {},
    }
    params = { ...params, _meta }
  } else {
    const post = (message: object) =>
      fetch(target.url, { method: 'POST', headers, body: JSON.stringify({ jsonrpc: '2.0', ...message }) })
    const hello = { protocolVersion: version, capabilities: {}, clientInfo: CLIENT }
    const response = await post({ id: 0, method: 'initialize', params: hello })
    await response.text()
    headers['mcp-session-id'] = response.headers.get('mcp-session-id') ?? ''
    await post({ method: 'notifications/initialized' })
  }

  const pool = new Pool(origin, { connections })
  let id = 0
  const send = async () => {
    const body = JSON.stringify({ jsonrpc: '2.0', id: ++id, method, params })
    let start = ''
    for await (const chunk of (await pool.request({ method: 'POST', path, headers, body })).body) {
      if (start.length < 1000) start += chunk.toString('latin1', 0, 1000)
    }
    if (!start.includes(expected) || start.includes('"isError":true')) throw new Error(`A bad reply: ${start}`)
  }
  const runFor = async (ms: number) => {
    const times: number[] = []
    const began = performance.now()
    const loop = async () => {
      for (let sent = performance.now(); sent - began < ms; sent = performance.now()) {
        await send()
        times.push(performance.now() - sent)
      }
    }
    await Promise.all(Array.from({ length: connections }, loop))
    const perSecond = (times.length * 1000) / (performance.now() - began)
    return { perSecond, medianMs: times.sort((a, b) => a - b)[times.length >> 1] as number }
  }
  await runFor(WARM_UP_MS)
  return runFor(MEASURED_MS).finally(() => pool.close())
}
