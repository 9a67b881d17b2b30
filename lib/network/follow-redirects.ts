import { AppError } from '@/lib/runtime/app-error'

export type Hop = { url: URL; method: string; headers: Headers; body: RequestInit['body'] }

const MAX_REDIRECTS = 5
const REDIRECTS = [301, 302, 303, 307, 308]
// Any other header might carry a secret that was meant for the first origin.
const CROSSES_ORIGINS = /^(accept(-language)?|content-type|user-agent)$/

/** Gives `send` each hop in turn, so that none goes unjudged. */
export async function followRedirects(
  first: Hop,
  send: (hop: Hop) => Promise<Response>,
  mode: RequestRedirect = 'follow',
): Promise<{ response: Response; url: URL }> {
  let hop = first
  for (let followed = 0; ; followed++) {
    const response = await send(hop)
    const location = response.headers.get('location')
    if (mode === 'manual' || location === null || !REDIRECTS.includes(response.status))
      return { response, url: hop.url }
    await response.body?.cancel()
    const fail = (what: string) => new AppError('upstream_failed', `${hop.url.host} ${what}.`)
    if (mode === 'error') throw fail('answered with a redirect')
    if (followed === MAX_REDIRECTS) throw fail(`redirected more than ${MAX_REDIRECTS} times`)
    if (!URL.canParse(location, hop.url)) throw fail('redirected to something that is not an address')
    hop = nextHop(hop, response.status, new URL(location, hop.url))
  }
}

function nextHop({ url: from, method, headers, body }: Hop, status: number, url: URL): Hop {
  const kept = new Headers([...headers].filter(([name]) => url.origin === from.origin || CROSSES_ORIGINS.test(name)))
  const becomesGet = status === 303 ? method !== 'HEAD' : status <= 302 && method === 'POST'
  if (!becomesGet) return { url, method, headers: kept, body }
  kept.delete('content-type')
  kept.delete('content-length')
  return { url, method: 'GET', headers: kept, body: undefined }
}
