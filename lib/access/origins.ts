import { AppError } from '@/lib/runtime/app-error'
import { config } from '@/lib/runtime/config'

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]']

export const isLoopback = (url: URL): boolean => LOOPBACK.includes(url.hostname)

/** The origins that the dashboard is served from: the public one and, if that is local, its other spellings. */
export function ownOrigins(): string[] {
  const { url, port } = config()
  if (!isLoopback(new URL(url))) return [url]
  return [url, `http://localhost:${port}`].flatMap((origin) =>
    LOOPBACK.map((hostname) => Object.assign(new URL(origin), { hostname }).origin),
  )
}

/** A browser sends the cookie whichever page asks, so a write must show that it comes from one of ours. */
export function checkOrigin({ method, headers }: Request): void {
  if (method === 'GET' || method === 'HEAD' || ownOrigins().includes(headers.get('origin') ?? '')) return
  throw new AppError(
    'forbidden',
    `This request must have the Origin ${config().url}. If Countersign's address is another, set COUNTERSIGN_URL to it.`,
  )
}
