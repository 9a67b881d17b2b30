import { isIP } from 'node:net'
import { localhostAllowedHostnames, validateOriginHeader } from '@modelcontextprotocol/server'
import { AppError } from '@/lib/runtime/app-error'
import { config } from '@/lib/runtime/config'

/** Refuses a request that another site's page made, directly or by pointing its own name at this server. */
export function checkAddress(headers: Headers): void {
  const { url } = config()
  const [host, origin] = [headers.get('host') ?? '', headers.get('origin')]
  if (origin === null && url.endsWith(`//${host}`)) return

  const ours = [new URL(url).hostname, ...localhostAllowedHostnames()]
  const name = host.replace(/:\d+$/, '').toLowerCase()
  // Only a name can be pointed somewhere else, so a replica may be reached by any of its addresses.
  if (!ours.includes(name) && !isIP(name.replace(/^\[|\]$/g, ''))) {
    throw new AppError('forbidden', 'The Host header does not name this server. Use the address in COUNTERSIGN_URL.')
  }
  if (!validateOriginHeader(origin, ours).ok) {
    throw new AppError('forbidden', 'The Origin header names another site, and pages there may not use this endpoint.')
  }
}
