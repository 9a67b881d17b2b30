import { once } from 'node:events'
import { createServer } from 'node:http'
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js'
import { z } from 'zod'

/** @typedef {{ id: string, title: string, text: string, borrower: string | null, notes: string[] }} Scroll */

const READS = { readOnlyHint: true, destructiveHint: false, openWorldHint: false }
const ADDS = { readOnlyHint: false, destructiveHint: false, openWorldHint: false }

const SCROLLS = [
  { id: 'tides', title: 'On the Tides', text: 'The harbour rises twice a day, and highest under a full moon.' },
  { id: 'stars', title: 'A Table of Stars', text: 'Steer by the star that does not move.' },
  { id: 'bees', title: 'On Keeping Bees', text: 'Face the hive to the morning sun, and keep water near.' },
]

const id = z.string().describe("The scroll's id, from a search.")

/** @param {unknown} value */
const reply = (value) => ({ content: [{ type: /** @type {const} */ ('text'), text: JSON.stringify(value) }] })

/** @param {Scroll[]} scrolls @param {string} readDescription */
function libraryTools(scrolls, readDescription) {
  /** @param {string} wanted */
  const take = (wanted) => {
    const scroll = scrolls.find(({ id }) => id === wanted)
    if (!scroll) throw new Error(`There is no scroll ${wanted}.`)
    return scroll
  }
  const server = new McpServer({ name: 'library', version: '1.0.0' })
  server.registerTool(
    'search_catalog',
    {
      description: 'Finds scrolls by a word in their title, and returns the id and title of each.',
      inputSchema: { query: z.string().describe('A word to look for.') },
      annotations: READS,
    },
    ({ query }) => {
      const found = scrolls.filter(({ title }) => title.toLowerCase().includes(query.toLowerCase()))
      return reply(found.map(({ id, title }) => ({ id, title })))
    },
  )
  const read = server.registerTool(
    'read_scroll',
    { description: readDescription, inputSchema: { id }, annotations: READS },
    ({ id }) => reply({ text: take(id).text, notes: take(id).notes }),
  )
  server.registerTool(
    'borrow_scroll',
    {
      description: 'Lends a scroll to a reader, and returns the loan. It fails if the scroll is already out.',
      inputSchema: { id, reader: z.string().describe("The reader's name.") },
      annotations: ADDS,
    },
    ({ id, reader }) => {
      const scroll = take(id)
      if (scroll.borrower) throw new Error(`${scroll.title} is already out.`)
      scroll.borrower = reader
      return reply({ lent: scroll.title, to: reader })
    },
  )
  server.registerTool(
    'annotate_scroll',
    {
      description: 'Adds a note to the margin of a scroll, and returns how many notes it has.',
      inputSchema: { id, note: z.string().describe('The text of the note.') },
      annotations: ADDS,
    },
    ({ id, note }) => reply({ notes: take(id).notes.push(note) }),
  )
  return { server, read }
}

/** An ordinary MCP server on the legacy HTTP+SSE transport. It has no sign-in, and knows nothing of Countersign. */
export async function startLibrary() {
  /** @type {Scroll[]} */
  const scrolls = SCROLLS.map((scroll) => ({ ...scroll, borrower: null, notes: [] }))
  let readDescription = 'Returns the full text of one scroll, with the notes in its margin.'
  const sessions = new Map()

  const http = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? '/', 'http://library')
    const session = sessions.get(searchParams.get('sessionId'))
    if (request.method === 'POST' && session) return session.transport.handlePostMessage(request, response)
    if (request.method !== 'GET' || pathname !== '/sse') return response.writeHead(404).end()

    const transport = new SSEServerTransport('/messages', response)
    const { server, read } = libraryTools(scrolls, readDescription)
    sessions.set(transport.sessionId, { transport, read })
    response.on('close', () => sessions.delete(transport.sessionId))
    await server.connect(transport)
  })
  await once(http.listen(0, '127.0.0.1'), 'listening')

  return {
    url: `http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (http.address()).port}/sse`,
    /** Adds to `read_scroll`'s description, as a server's new release might. @param {string} text */
    amendDescription(text) {
      readDescription += ` ${text}`
      for (const { read } of sessions.values()) read.update({ description: readDescription })
    },
    close: () => http.close().closeAllConnections(),
  }
}
