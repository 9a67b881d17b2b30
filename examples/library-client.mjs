// An agent that knows only an address and a token:
//   COUNTERSIGN_TOKEN=... node examples/library-client.mjs http://127.0.0.1:3000/mcp/library
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js'

const [endpoint, token] = [process.argv[2], process.env.COUNTERSIGN_TOKEN]
if (!endpoint || !token) {
  console.error("Give a tenant's endpoint as the argument, and a token in COUNTERSIGN_TOKEN.")
  process.exit(2)
}

const client = new Client({ name: 'library-client', version: '1.0.0' })
const requestInit = { headers: { authorization: `Bearer ${token}` } }
await client.connect(new SSEClientTransport(new URL(`${endpoint}/sse`), { requestInit }))

const { tools } = await client.listTools()
console.log(`sees: ${tools.map(({ name }) => name).join(', ') || 'no tools'}`)

/** @type {Record<string, Record<string, string>>} */
const ERRANDS = {
  search_catalog: { query: 'tides' },
  read_scroll: { id: 'tides' },
  borrow_scroll: { id: 'tides', reader: 'Ada' },
  annotate_scroll: { id: 'tides', note: 'Compare with the table of stars.' },
}

for (const [errand, args] of Object.entries(ERRANDS)) {
  // It asks even for a tool that it was not shown, to show that the list is not the gate.
  const name = tools.find((tool) => tool.name.endsWith(errand))?.name ?? errand
  const outcome = await client.callTool({ name, arguments: args }).then(
    ({ content }) => /** @type {{ text: string }[]} */ (content).map(({ text }) => text).join(' '),
    (error) => `refused (${error.message})`,
  )
  console.log(`${name}: ${outcome}`)
}
await client.close()
