import { readBody } from '@/lib/api/read-body'
import { db, sql } from '@/lib/db/db'
import { tokenState } from '../load-actor'
import { auth } from '../sign-in/auth'
import { endAbandonedGrants, endGrantUnchecked } from './end-grants'
import { ACCESS_TOKEN_PREFIX, findAccessToken, findRefreshToken } from './oauth-tokens'

const BODY_BYTES = 16_384
const MAX_UNUSED_CLIENTS = 1000

const refusal = (error: string, error_description: string) =>
  Response.json({ error, error_description }, { status: 400 })

/** No cookie goes with it, and no DPoP proof, since the MCP endpoint would not hold the client to one. */
async function forward(request: Request): Promise<Response> {
  const headers = [...request.headers].filter(([name]) => name === 'authorization' || name === 'content-type')
  const body = String(await readBody(request, BODY_BYTES))
  if (body.includes('\\u0000')) return refusal('invalid_request', 'Remove the null character.')
  return auth().handler(new Request(request.url, { method: 'POST', headers, body }))
}

export async function registerClient(request: Request): Promise<Response> {
  const reply = await forward(request)
  if (reply.ok) await dropUnusedClients()
  return reply
}

/** Anyone may register, so only the newest of the clients that nobody has granted anything are kept. */
export async function dropUnusedClients(): Promise<void> {
  await sql(
    `DELETE FROM "OauthClient" WHERE id IN (
       SELECT id FROM "OauthClient" client WHERE NOT EXISTS (SELECT FROM "Token" WHERE "clientId" = client."clientId")
       ORDER BY "createdAt" DESC OFFSET $1)`,
    [MAX_UNUSED_CLIENTS],
  )
}

export async function issueTokens(request: Request): Promise<Response> {
  const reply = await forward(request)
  if (!reply.ok) {
    await endAbandonedGrants()
    return reply
  }
  const issued: { access_token: string } = await reply.clone().json()
  const grant = (await findAccessToken(issued.access_token))?.grant
  // A suspended grant may refresh, so that resuming it needs no new consent. The gate refuses it meanwhile.
  if (!grant || ['revoked', 'expired'].includes(tokenState(grant)))
    return refusal('invalid_grant', 'The grant has ended.')
  if (!grant.redeemedAt) await db().token.update({ where: { id: grant.id }, data: { redeemedAt: new Date() } })
  return reply
}

/** RFC 7009. Whoever holds one of a grant's tokens may end the grant. */
export async function revokeByToken(request: Request): Promise<Response> {
  const secret = new URLSearchParams(String(await readBody(request, BODY_BYTES))).get('token')
  if (!secret) return refusal('invalid_request', 'Give the token.')
  const found = await (secret.startsWith(ACCESS_TOKEN_PREFIX) ? findAccessToken(secret) : findRefreshToken(secret))
  if (found) await endGrantUnchecked(found.grant, 'The client gave it up.')
  return new Response(null)
}
