import { mac } from '@/lib/runtime/keys'

const USUAL_SEGMENT = /^(|mcp|sse|api|http|stream|server|v\d{1,2})$/

/**
 * A URL as it is shown, logged and signed. Hosted servers put keys in the path and the query, so those give way to a
 * keyed digest: another URL is still another upstream, and nothing can be guessed from it.
 */
export function publicAddress(url: string): string {
  const { origin, pathname, search } = new URL(url)
  const segments = pathname.split('/').map((segment) => (USUAL_SEGMENT.test(segment) ? segment : '…'))
  const shown = segments.join('/') + (search && '?…')
  if (shown === pathname) return origin + pathname
  return `${origin}${shown}#${mac('upstream-address', origin + pathname + search).slice(0, 16)}`
}
