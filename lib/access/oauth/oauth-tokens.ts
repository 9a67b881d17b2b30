import { db } from '@/lib/db/db'
import { mac } from '@/lib/runtime/keys'
import type { TokenActor } from '../actor'
import { loadToken } from '../load-actor'

export const ACCESS_TOKEN_PREFIX = 'csa_'
export const REFRESH_TOKEN_PREFIX = 'csr_'

/** Without this scope better-auth gives no refresh token. A grant has an expiry of its own, so every client gets one. */
export const OFFLINE_SCOPE = 'offline_access'

/** better-auth takes off the prefix before it asks for a digest. */
export const oauthDigest = (unprefixed: string): string => mac('oauth-token', unprefixed)

export function findAccessToken(secret: string) {
  return db().oauthAccessToken.findUnique({
    where: { token: oauthDigest(secret.slice(ACCESS_TOKEN_PREFIX.length)) },
    include: { grant: true },
  })
}

export function findRefreshToken(secret: string) {
  return db().oauthRefreshToken.findUnique({
    where: { token: oauthDigest(secret.slice(REFRESH_TOKEN_PREFIX.length)) },
    include: { grant: true },
  })
}

/** The grant, cut down to this access token's scopes and lifetime. Null unless both are in force now. */
export async function loadGrant(secret: string): Promise<TokenActor | null> {
  const access = await findAccessToken(secret)
  // better-auth marks it `revoked` when its owner signs out. A grant outlives that, as any token does.
  if (!access || access.expiresAt <= new Date()) return null
  const grant = await loadToken({ id: access.referenceId })
  return (
    grant && {
      ...grant,
      scopes: grant.scopes.filter((scope) => access.scopes.includes(scope)),
      expiresAt: grant.expiresAt && grant.expiresAt < access.expiresAt ? grant.expiresAt : access.expiresAt,
    }
  )
}
