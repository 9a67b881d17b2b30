export type AskHost = (name: string, args: unknown[]) => Promise<unknown>

export type FetchAnswer = { status: number; url: string; headers: [string, string][]; body: string }

/** Runs inside the sandbox, from its source text, so it can refer to nothing outside itself. */
export function makeFetch(ask: AskHost) {
  const { freeze } = Object
  const hrefOf = Object.getOwnPropertyDescriptor(URL.prototype, 'href')?.get as () => string

  // The method is read as the analysis reads it: no getter, prototype or `toJSON` gets a say.
  const methodOf = (init: object): string => {
    const own = Object.getOwnPropertyDescriptor(init, 'method')
    const method = own?.value ?? 'GET'
    if (typeof method === 'string' && (own ? 'value' in own : !('method' in init))) return method
    throw new TypeError('ctx.fetch: give `method` as a plain string property.')
  }

  return async (address: unknown, init?: RequestInit | null) => {
    const url = address instanceof URL ? hrefOf.call(address) : address
    const method = methodOf(init ?? {})
    const given = init?.headers ?? {}
    const pairs = Symbol.iterator in given ? [...(given as string[][])] : Object.entries(given)
    const headers = pairs.filter(([, value]) => value !== undefined).map((pair) => [`${pair[0]}`, `${pair[1]}`])
    let body = init?.body ?? null
    if (body instanceof URLSearchParams) {
      body = body.toString()
      if (!headers.some(([name]) => name?.toLowerCase() === 'content-type'))
        headers.push(['content-type', 'application/x-www-form-urlencoded;charset=UTF-8'])
    }
    // The host refuses `false`, but only once it has judged the attempt.
    const text = (value: unknown) => typeof value === 'string' && value
    const sent = [text(url), method, headers, body === null ? null : text(body), text(init?.redirect ?? 'follow')]
    const answer = (await ask('fetch', sent)) as FetchAnswer
    const received = new Map(answer.headers)
    return freeze({
      ok: answer.status >= 200 && answer.status < 300,
      status: answer.status,
      url: answer.url,
      headers: freeze({
        get: (name: string) => received.get(`${name}`.toLowerCase()) ?? null,
        has: (name: string) => received.has(`${name}`.toLowerCase()),
      }),
      text: async () => answer.body,
      json: async () => JSON.parse(answer.body),
    })
  }
}
