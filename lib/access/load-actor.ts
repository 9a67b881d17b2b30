import { createHash } from 'node:crypto'
import { db } from '@/lib/db/db'
import { belongsTo, type Membership, type Person, type TokenActor } from './actor'
import type { Scope } from './permissions'

type UserRow = { id: string; name: string; email: string; memberships?: { tenant: string; role: string }[] }

export function tokenDigest(secret: string): string {
  return createHash('sha256').update(secret).digest('hex')
}

export async function loadPerson(id: string): Promise<Person | null> {
  const user = await db().user.findUnique({ where: { id, removedAt: null }, include: { memberships: true } })
  return user && toPerson(user)
}

export type TokenState = 'active' | 'suspended' | 'expired' | 'revoked'

export function tokenState(token: Record<'revokedAt' | 'suspendedAt' | 'expiresAt', Date | null>): TokenState {
  if (token.revokedAt) return 'revoked'
  if (token.expiresAt && token.expiresAt <= new Date()) return 'expired'
  return token.suspendedAt ? 'suspended' : 'active'
}

/** Null unless the token is in force now. */
export async function loadToken(where: { id: string } | { digest: string }): Promise<TokenActor | null> {
  const token = await db().token.findUnique({ where, include: { owner: { include: { memberships: true } } } })
  if (!token || tokenState(token) !== 'active') return null
  const { id, name, tenant, expiresAt } = token
  const owner = toPerson(token.owner)
  if (!belongsTo(owner, tenant)) return null
  return {
    kind: 'token',
    id,
    name,
    tenant,
    expiresAt,
    scopes: token.scopes as Scope[],
    caps: JSON.parse(token.caps),
    owner,
  }
}

export function toPerson({ id, name, email, memberships = [] }: UserRow): Person {
  return {
    kind: 'person',
    id,
    name,
    email,
    memberships: memberships.map(({ tenant, role }) => ({ tenant, role }) as Membership),
  }
}
