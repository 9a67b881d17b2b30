import { z } from 'zod'

export const TRANSPORTS = ['auto', 'http', 'sse'] as const

export type HttpEndpoint = { url: string; headers: Record<string, string>; transport: (typeof TRANSPORTS)[number] }
export type StdioEndpoint = { command: string; args: string[]; env: Record<string, string>; cwd?: string }

/** How to reach an upstream. All of it may be secret. */
export type Endpoint = HttpEndpoint | StdioEndpoint

const SET_BY_TRANSPORT =
  /^(host|connection|content-length|transfer-encoding|upgrade|keep-alive|expect|te|last-event-id|mcp-(session-id|protocol-version|method|name|param-.*))$/i

export const urlInput = z
  .url({ protocol: /^https?$/, error: 'Give an http or https address.' })
  .max(4096)
  .transform((url) => Object.assign(new URL(url), { hash: '' }).href)

const headerValue = z
  .string()
  .trim()
  .max(16_384)
  .regex(/^[\t\x20-\x7e]*$/, 'Use printable ASCII on one line.')

// A name that is not valid may be a pasted secret, so the fault does not repeat it.
export const headersInput = z
  .record(z.string(), z.unknown())
  .refine((headers) => Object.keys(headers).length <= 32, 'The limit is 32 headers.')
  .refine(
    (headers) => Object.keys(headers).every((name) => /^[\w!#$%&'*+.^`|~-]{1,128}$/.test(name)),
    'A header name holds letters, digits and hyphens, with no space or colon.',
  )
  .pipe(z.record(z.string(), headerValue))
  .refine(
    (headers) => !Object.keys(headers).some((name) => SET_BY_TRANSPORT.test(name)),
    'Leave out the headers that the connection sets itself, such as Host, Content-Length and Mcp-Session-Id.',
  )

/** Every string of an endpoint that an upstream must not repeat to a caller. */
export function secretsOf(endpoint: Endpoint): string[] {
  if ('command' in endpoint) return [...Object.values(endpoint.env), ...endpoint.args]
  const { username, password, pathname, search, searchParams } = new URL(endpoint.url)
  const values = Object.values(endpoint.headers)
  return [
    ...values.flatMap((value) => value.split(' ')),
    ...[username, password, ...pathname.split('/'), ...search.split(/[?&=]/), ...searchParams.values()],
  ]
}
