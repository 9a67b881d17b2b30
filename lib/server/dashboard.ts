import { randomBytes } from 'node:crypto'
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import { config } from '@/lib/runtime/config'

/** Next's request handler, under a strict Content-Security-Policy. */
export async function prepareDashboard(dev: boolean): Promise<RequestListener> {
  Object.assign(process.env, { NODE_ENV: dev ? 'development' : 'production', NEXT_TELEMETRY_DISABLED: '1' })
  const { default: next } = await import('next')
  const { root, host, port } = config()
  const app = next({ dev, dir: root, hostname: host, port })
  await app.prepare()
  const handle = app.getRequestHandler()

  return (request: IncomingMessage, response: ServerResponse) => {
    const policy = contentSecurityPolicy(randomBytes(16).toString('base64'), dev)
    // Next reads the nonce for its own scripts from the request's header.
    request.headers['content-security-policy'] = policy
    response.setHeader('content-security-policy', policy)
    // Lets a page send people back to it after they sign in.
    request.headers['x-request-path'] = request.url
    return handle(request, response)
  }
}

function contentSecurityPolicy(nonce: string, dev: boolean): string {
  return [
    "default-src 'self'",
    `script-src 'nonce-${nonce}' 'strict-dynamic'${dev ? " 'unsafe-eval'" : ''}`,
    `style-src 'self' ${dev ? "'unsafe-inline'" : `'nonce-${nonce}'`}`,
    "style-src-attr 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ')
}
