import { once } from 'node:events'
import { createServer, request } from 'node:http'
import type { AddressInfo } from 'node:net'
import { pipeline } from 'node:stream'

/** A proxy on loopback that gives each request to the next of these local ports. It leaves `Host` alone. */
export async function startProxy(ports: number[], extraHeaders: Record<string, string> = {}) {
  let turn = 0
  const server = createServer((incoming, outgoing) => {
    const { method, url: path } = incoming
    const headers = { ...incoming.headers, ...extraHeaders }
    const onward = request(
      { host: '127.0.0.1', port: ports[turn++ % ports.length], method, path, headers },
      (reply) => {
        outgoing.writeHead(reply.statusCode ?? 502, reply.headers).flushHeaders()
        pipeline(reply, outgoing, () => {})
      },
    )
    onward.on('error', () => outgoing.destroy())
    outgoing.on('close', () => outgoing.writableFinished || onward.destroy())
    incoming.pipe(onward)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  }
}
