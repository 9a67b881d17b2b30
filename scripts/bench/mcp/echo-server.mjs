// A stdio MCP server that costs next to nothing, so that a benchmark measures what is in front of it.
import { createInterface } from 'node:readline'

const tools = Array.from({ length: 1000 }, (_, n) => ({
  name: `echo_${n}`,
  description: `Returns the text that it is given, unchanged. It is number ${n} of a thousand tools of ordinary length.`,
  inputSchema: {
    type: 'object',
    properties: { text: { type: 'string', description: 'The text to send back to the caller.' } },
    required: ['text'],
  },
  annotations: { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false },
}))

/** @type {Record<string, (params: { protocolVersion: string, arguments: { text: string } }) => object>} */
const METHODS = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: 'echo', version: '1.0.0' },
  }),
  ping: () => ({}),
  'tools/list': () => ({ tools }),
  'tools/call': ({ arguments: { text } }) => ({ content: [{ type: 'text', text }] }),
}

createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line)
  if (id === undefined) return
  const result = METHODS[method]?.(params)
  const reply = result ? { result } : { error: { code: -32601, message: 'Method not found' } }
  process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', id, ...reply })}\n`)
})
