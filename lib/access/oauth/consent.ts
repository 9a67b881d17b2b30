import { AsyncLocalStorage } from 'node:async_hooks'
import { randomUUID } from 'node:crypto'
import { verifyOAuthQueryParams } from '@better-auth/oauth-provider'
import { z } from 'zod'
import { change } from '@/lib/audit/change'
import { db } from '@/lib/db/db'
import { AppError } from '@/lib/runtime/app-error'
import { parseInput } from '@/lib/runtime/parse-input'
import { shared } from '@/lib/runtime/shared'
import type { Actor } from '../actor'
import { authorize, signedIn } from '../authorize'
import { storeTokenUnchecked, tokenInput } from '../create-token'
import { isLoopback } from '../origins'
import { SCOPES, type Scope } from '../permissions'
import { auth } from '../sign-in/auth'
import { accepted } from '../sign-in/auth-reply'
import { OFFLINE_SCOPE } from './oauth-tokens'
import { tenantOfResource } from './resource'

/** The id of the grant being consented to. better-auth copies it to the code, and from there to every token. */
export const grantInMaking = shared('grant-in-making', () => new AsyncLocalStorage<string>())

export const consentInput = z.strictObject({
  request: z.string().describe("The consent page's signed query."),
  grant: tokenInput.omit({ name: true }).nullable().describe('Null declines.'),
})

export type ConsentRequest = {
  tenant: string
  scopes: Scope[]
  /** `name` is the client's own word. `publisher` is the host of its metadata document, which is checked. */
  client: { id: string; name: string; publisher: string | null }
  redirectsTo: string
  /** The code goes to a program on the person's own computer. */
  local: boolean
}

const lapsed = () => new AppError('invalid', 'This request has lapsed. Start again from your MCP client.')

export async function getConsentRequest(actor: Actor, signedQuery: string): Promise<ConsentRequest> {
  signedIn(actor)
  if (!(await verifyOAuthQueryParams(signedQuery, (await auth().$context).secret))) throw lapsed()
  const query = new URLSearchParams(signedQuery)
  const tenant = tenantOfResource(query.get('resource') ?? '')
  const client = await db().oauthClient.findUnique({ where: { clientId: query.get('client_id') ?? '' } })
  if (!tenant || !client) throw lapsed()
  authorize(actor, 'token.own', tenant)

  const redirect = new URL(query.get('redirect_uri') ?? '')
  const onWeb = /^https?:$/.test(redirect.protocol)
  return {
    tenant,
    scopes: SCOPES.filter((scope) => query.get('scope')?.split(' ').includes(scope)),
    client: {
      id: client.clientId,
      name: client.name?.trim().slice(0, 80).toWellFormed() || 'Unnamed client',
      publisher: client.clientDiscoveryId && new URL(client.clientId).host,
    },
    redirectsTo: onWeb ? redirect.host : `${redirect.protocol}//${redirect.host}`,
    local: !onWeb || isLoopback(redirect),
  }
}

/** Resolves to where the browser goes next. The code in that address is released only once the grant is on record. */
export async function decideConsent(actor: Actor, headers: Headers, input: unknown): Promise<{ url: string }> {
  signedIn(actor)
  const { request, grant } = parseInput(consentInput, input)
  const { tenant, scopes, client, redirectsTo } = await getConsentRequest(actor, request)
  if (grant?.scopes.some((scope) => !scopes.includes(scope)))
    throw new AppError('invalid', `The client asked only for ${scopes.join(', ')}.`)

  const id = randomUUID()
  const body = { oauth_query: request, accept: !!grant, scope: [...(grant?.scopes ?? []), OFFLINE_SCOPE].join(' ') }
  const reply = await grantInMaking.run(id, () =>
    accepted(auth().api.oauth2Consent({ body, headers: new Headers(headers), asResponse: true })),
  )
  const { url }: { url: string } = await reply.json()
  if (!grant || !URL.canParse(url) || !new URL(url).searchParams.has('code')) return { url }

  await change(actor, tenant, async (within) => {
    // Consent is asked for every time, so better-auth's memory of it has served its turn.
    await within.db.oauthConsent.deleteMany({ where: { referenceId: id } })
    const stored = await storeTokenUnchecked(within, { ...grant, name: client.name }, { id, clientId: client.id })
    within.record({ type: 'token.granted', ...stored, clientId: client.id, redirectsTo })
  })
  return { url }
}
