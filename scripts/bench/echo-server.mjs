// A stdio MCP server that does as little as it can, so that a benchmark measures what stands in front of it.
import readline from 'node:readline'

const tools = Array.from({ length: 1000 }, (_, n) => ({
  name: `echo_${n}`,
  description: `Returns the text that it is given, unchanged. This is copy ${n} of a tool that exists so that the list is as long as a real one.`,
  inputSchema: {
    type: 'object',
    properties: { text: { type: 'string', description: 'The text to send back.' } },
    required: ['text'],
  },
  annotations: { readOnlyHint: true, destructiveHint: false, openWorldHint: false },
}))

/** @type {Record<string, (params: { protocolVersion: string, arguments: { text: string } }) => object>} */
const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: 'echo', version: '1' },
  }),
  ping: () => ({}),
  'tools/list': () => ({ tools }),
  'tools/call': (params) => ({ content: [{ type: 'text', text: params.arguments.text }] }),
}

readline.createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line)
  if (id === undefined) return
  const result = methods[method]?.(params)
  const answer = result ? { result } : { error: { code: -32601, message: 'Method not found' } }
  process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', id, ...answer })}\n`)
})
