import { db } from '@/lib/db/db'
import { dropUnusedClients } from './oauth/client-endpoints'
import { endAbandonedGrants } from './oauth/end-grants'

/** Deletes rows that have expired, and so no longer decide anything. */
export async function forgetExpired(): Promise<void> {
  const now = new Date()
  const expired = { where: { expiresAt: { lt: now } } }
  await db().session.deleteMany(expired)
  await db().verification.deleteMany(expired)
  await db().invitation.deleteMany(expired)
  await db().oauthAccessToken.deleteMany(expired)
  await db().oauthRefreshToken.deleteMany(expired)
  await db().oauthClientAssertion.deleteMany(expired)
  await db().signInThrottle.deleteMany({ where: { resetsAt: { lt: now } } })
  await endAbandonedGrants()
  await dropUnusedClients()
}
