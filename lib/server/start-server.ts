import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type RequestListener, type Server } from 'node:http'
import { getRequestListener } from '@hono/node-server'
import { handleApiRequest } from '@/lib/api/handle-api-request'
import { problem } from '@/lib/api/problem'
import { openDatabase } from '@/lib/db/open-database'
import { LIMITS } from '@/lib/definition/limits'
import { AppError } from '@/lib/runtime/app-error'
import { config } from '@/lib/runtime/config'
import { log, requestIds } from '@/lib/runtime/log'
import { metrics } from '@/lib/runtime/metrics'
import { runJobs } from './run-jobs'
import type { Mount } from './service'
import { SERVICES } from './services'

const MOUNTS: Mount[] = [
  ...SERVICES.flatMap(({ mounts = [] }) => mounts),
  { path: /^\/api\//, handle: handleApiRequest },
]

/** Opens the database, starts the services and listens. Resolves to a function that shuts down cleanly. */
export async function startServer(dashboard: Promise<RequestListener>): Promise<() => Promise<void>> {
  const undo: (() => unknown)[] = []
  const stop = async () => {
    for (const step of undo.splice(0).reverse()) await step()
  }
  try {
    undo.push(await openDatabase())
    for (const service of SERVICES) {
      await service.start?.()
      undo.push(() => service.stop?.())
    }
    const server = await listen(dispatch(await dashboard))
    undo.push(() => drain(server))
    undo.push(runJobs(SERVICES.flatMap(({ jobs = [] }) => jobs)))
  } catch (error) {
    await stop()
    throw error
  }
  return stop
}

/** MCP and REST are plain `Request => Response` functions, mounted ahead of Next's router, which would halve their rate. */
function dispatch(dashboard: RequestListener): RequestListener {
  const mounts = MOUNTS.map(({ path, handle }) => ({
    path,
    listener: getRequestListener((request) => handle(request), {
      overrideGlobalObjects: false,
      errorHandler: (error) => problem(error),
    }),
  }))
  return (request, response) => {
    const id = randomUUID()
    response.setHeader('x-request-id', id)
    response.setHeader('x-content-type-options', 'nosniff')
    response.setHeader('referrer-policy', 'same-origin')
    const pathname = request.url?.split('?', 1)[0] ?? '/'
    const mount = mounts.find(({ path }) => path.test(pathname))
    if (mount) response.setHeader('cache-control', 'no-store')
    const began = performance.now()
    response.on('close', () => {
      const { statusCode: status } = response
      metrics.responses.inc({ status })
      // Never the path: an invitation's secret is in it. The audit log has every call, so successes are only for debugging.
      const line = {
        requestId: id,
        method: request.method,
        area: pathname.split('/', 2)[1],
        status,
        ms: Math.round(performance.now() - began),
      }
      log[status >= 500 ? 'warn' : 'debug'](line, 'Answered a request')
    })
    requestIds.run(id, mount?.listener ?? dashboard, request, response)
  }
}

async function listen(listener: RequestListener): Promise<Server> {
  const { host, port } = config()
  // Longer than the idle time of common load balancers, which would otherwise reuse a socket as it closes.
  const server = createServer({ keepAliveTimeout: 75_000 }, listener).listen(port, host)
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new AppError(
      'unavailable',
      `Cannot listen on ${host}:${port} (${error.code}). Choose another with --port or --host.`,
    )
  })
  return server
}

async function drain(server: Server): Promise<void> {
  const closed = once(server.close(), 'close')
  await Promise.all(SERVICES.map((service) => service.drain?.()))
  const sweep = setInterval(() => server.closeIdleConnections(), 50)
  const deadline = setTimeout(() => server.closeAllConnections(), LIMITS.handlerMs)
  await closed
  clearInterval(sweep)
  clearTimeout(deadline)
}
