import { z } from 'zod'
import { notFound } from '@/lib/runtime/app-error'
import { config } from '@/lib/runtime/config'
import { parseInput } from '@/lib/runtime/parse-input'
import { dialledOrigin } from '../oauth/resource'
import { localPath } from '../sign-in/local-path'
import { recordSignIn } from '../sign-in/record-sign-in'
import { SSO_PROVIDER, sso } from './sso'

export const ssoQuery = z.object({ next: z.string().optional().describe('The page to return to.') })

function provider() {
  if (!sso.auth) throw notFound('single sign-on provider')
  return sso.auth
}

export async function beginSingleSignOn(request: Request, query: unknown): Promise<Response> {
  const { url } = config()
  // The provider returns to the public address, so that is where the cookie with our state must be set.
  if (dialledOrigin(request) !== url) return Response.redirect(url + request.url.replace(/^\w+:\/\/[^/]+/, ''))
  const body = { provider: SSO_PROVIDER, callbackURL: url + localPath(parseInput(ssoQuery, query).next) }
  const reply = await provider().api.signInSocial({ body, headers: request.headers, asResponse: true })
  return reply.ok
    ? new Response(null, { status: 302, headers: reply.headers })
    : Response.redirect(`${url}/refused?error=provider_not_found`)
}

export async function finishSingleSignOn(request: Request): Promise<Response> {
  const reply = await provider().handler(new Request(request.url, { headers: request.headers }))
  await recordSignIn(reply, 'sso')
  return reply
}
