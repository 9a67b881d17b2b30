import { ADMIN } from './running-server'

/** A REST client. Calling it throws on an error status; `raw` gives the response whatever its status. */
export function restClient(url: string, credentials: Record<string, string>) {
  const raw = (method: string, path: string, body?: unknown) =>
    fetch(url + path, {
      method,
      headers: { 'content-type': 'application/json', origin: url, ...credentials },
      body: typeof body === 'string' || body === undefined ? body : JSON.stringify(body),
    })
  const call = async (method: string, path: string, body?: unknown) => {
    const response = await raw(method, path, body)
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${await response.text()}`)
    return response.status === 204 ? null : response.json()
  }
  return Object.assign(call, { raw, credentials })
}

export type Rest = ReturnType<typeof restClient>

export const withToken = (url: string, token: string) => restClient(url, { authorization: `Bearer ${token}` })

export async function signIn(url: string, account = ADMIN) {
  const response = await restClient(url, {}).raw('POST', '/api/auth/sign-in/email', account)
  if (!response.ok) throw new Error(`Sign-in failed: ${response.status} ${await response.text()}`)
  const cookies = response.headers.getSetCookie().map((cookie) => cookie.split(';')[0])
  return restClient(url, { cookie: cookies.join('; ') })
}
