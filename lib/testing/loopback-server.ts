import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

export type Heard = { method: string; path: string; headers: IncomingHttpHeaders; body: string }

type Respond = (request: Heard, response: ServerResponse) => unknown

/** An HTTP server for one test, which keeps what it hears. By default it echoes each request as JSON. */
export async function loopbackServer(respond: Respond = (request, response) => response.end(JSON.stringify(request))) {
  const heard: Heard[] = []
  let connections = 0
  const server = createServer(async (message, response) => {
    const request = { method: message.method!, path: message.url!, headers: message.headers, body: await text(message) }
    heard.push(request)
    respond(request, response)
  })
  server.on('connection', () => connections++)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  const { port } = server.address() as AddressInfo
  return { port, host: `127.0.0.1:${port}`, url: `http://127.0.0.1:${port}`, heard, connections: () => connections }
}

export const redirectTo =
  (location: string, status = 302): Respond =>
  (_, response) =>
    response.writeHead(status, { location }).end()
