import { db } from '@/lib/db/db'
import { can } from '../actor'
import { authenticateCookie } from '../authenticate'
import { SCOPES } from '../permissions'
import type { RefusalCode } from '../refusals'
import { auth } from '../sign-in/auth'
import { OFFLINE_SCOPE } from './oauth-tokens'
import { tenantOfResource } from './resource'

const PASSED_ON = ['response_type', 'client_id', 'redirect_uri', 'state', 'code_challenge', 'code_challenge_method']

const redirect = (location: string) => new Response(null, { status: 302, headers: { location } })
const refuse = (code: RefusalCode) => redirect(`/refused?error=${code}`)

/** Sign-in comes first, so that a stranger learns no tenant's name and is redirected nowhere else. */
export async function beginAuthorization(request: Request): Promise<Response> {
  const url = new URL(request.url)
  const asked = url.searchParams
  const person = await authenticateCookie(request.headers)
  if (!person) return redirect(`/sign-in?${new URLSearchParams({ next: url.pathname + url.search })}`)

  const [resource = '', ...others] = asked.getAll('resource')
  const tenant = tenantOfResource(resource)
  if (!tenant || others.length > 0) return refuse('missing_resource')
  if (!can(person, 'token.own', tenant) || !(await db().tenant.findUnique({ where: { slug: tenant } })))
    return refuse('invalid_target')

  const scopes = [...SCOPES, OFFLINE_SCOPE]
  await db().oauthResource.createMany({
    data: { id: resource, identifier: resource, name: tenant, allowedScopes: scopes },
    skipDuplicates: true,
  })
  const named = SCOPES.filter((scope) => asked.get('scope')?.split(' ').includes(scope))
  url.search = new URLSearchParams([
    ...[...asked].filter(([name]) => PASSED_ON.includes(name)),
    ['resource', resource],
    ['scope', (named.length > 0 ? [...named, OFFLINE_SCOPE] : scopes).join(' ')],
    ['prompt', 'consent'],
  ]).toString()
  const reply = await auth().handler(new Request(url, { headers: { cookie: request.headers.get('cookie') ?? '' } }))
  return reply.status >= 400 && reply.status < 500 ? refuse('invalid_client') : reply
}
