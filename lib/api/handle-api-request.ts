import { authenticate } from '@/lib/access/authenticate'
import { AppError, notFound } from '@/lib/runtime/app-error'
import { problem } from './problem'
import { readJson } from './read-body'
import { queryOf } from './route'
import { ROUTES } from './routes'

const matchers = ROUTES.map((route) => ({
  route,
  pattern: new RegExp(`^${route.path.replaceAll('.', '\\.').replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
}))

export async function handleApiRequest(request: Request): Promise<Response> {
  try {
    const url = new URL(request.url)
    const candidates = matchers.filter(({ pattern }) => pattern.test(url.pathname))
    // Monitors often probe with HEAD.
    const method = request.method === 'HEAD' && url.pathname === '/api/health' ? 'GET' : request.method
    const match = candidates.find(({ route }) => route.method === method)
    if (candidates.length === 0) throw notFound('endpoint')
    if (!match) {
      const allow = candidates.map(({ route }) => route.method).join(', ')
      return problem(new AppError('method_not_allowed', `Use ${allow} here.`), { allow })
    }

    const { route, pattern } = match
    const actor = route.public ? null : await authenticate(request)
    const params = Object.fromEntries(
      Object.entries(pattern.exec(url.pathname)?.groups ?? {}).map(([name, text]) => [name, decode(text)]),
    )
    const body = route.body && route.body !== 'bytes' ? await readJson(request) : undefined
    const result = await route.handle({ actor, params, query: queryOf(url.searchParams), body, request })
    if (result instanceof Response) return result
    return result === undefined
      ? new Response(null, { status: 204 })
      : Response.json(result, { status: route.status ?? 200 })
  } catch (error) {
    return problem(error)
  }
}

function decode(segment: string): string {
  try {
    const text = decodeURIComponent(segment)
    // `*` stands for all tenants and a leading `_` for the instance's log, and neither is a name that a path may give.
    if (!/^[*_]|\0/.test(text)) return text
  } catch {}
  throw notFound('resource')
}
