import { unescape as decode } from 'node:querystring'
import { type GuardedFetch, guardedFetch } from '@/lib/network/guarded-fetch'
import type { HttpEndpoint } from '../endpoint'
import type { Settings } from '../upstream'

/** The address to dial. A user name and password in it travel as a header. */
export function dialledUrl({ url }: HttpEndpoint): URL {
  return Object.assign(new URL(url), { username: '', password: '' })
}

/** Requests to the upstream itself, with its headers. They follow no redirect here, so the headers stay with its origin. */
export function upstreamFetch(settings: Settings, endpoint: HttpEndpoint): GuardedFetch {
  // `watchResponse` limits each message, since a stream has no end.
  const fetch = guardedFetch({ allowPrivate: settings.private || 'server' in settings.target, maxBytes: Infinity })
  const own = new Headers(endpoint.headers)
  const { username, password } = new URL(endpoint.url)
  if ((username || password) && !own.has('authorization'))
    own.set('authorization', `Basic ${Buffer.from(decode(`${username}:${password}`)).toString('base64')}`)

  return (url, init) => {
    const headers = new Headers(own)
    for (const [name, value] of new Headers(init?.headers)) headers.set(name, value)
    return fetch(url, { ...init, headers, redirect: 'manual' })
  }
}
