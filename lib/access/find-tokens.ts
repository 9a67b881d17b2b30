import { db } from '@/lib/db/db'
import { type Actor, can, type TokenCaps } from './actor'
import { authorize, signedIn } from './authorize'
import { existingTenant } from './existing-tenant'
import { type TokenState, tokenState } from './load-actor'
import type { Scope } from './permissions'

export type TokenView = {
  id: string
  name: string
  owner: { id: string; email: string }
  /** Set for an OAuth grant. */
  clientId: string | null
  scopes: Scope[]
  caps: TokenCaps
  state: TokenState
  createdAt: Date
  expiresAt: Date | null
}

/** Those who can suspend a token see all of the tenant's, and others their own. */
export async function findTokens(actor: Actor, tenant: string): Promise<TokenView[]> {
  authorize(actor, 'token.own', tenant)
  const tokens = await db().token.findMany({
    where: {
      tenant: await existingTenant(tenant),
      ...(!can(actor, 'incident.respond', tenant) && { ownerId: signedIn(actor).id }),
    },
    include: { owner: { select: { id: true, email: true } } },
    orderBy: { createdAt: 'desc' },
  })
  return tokens.map(({ id, name, owner, clientId, createdAt, ...token }) => ({
    id,
    name,
    owner,
    clientId,
    scopes: token.scopes as Scope[],
    caps: JSON.parse(token.caps),
    state: tokenState(token),
    createdAt,
    expiresAt: token.expiresAt,
  }))
}
