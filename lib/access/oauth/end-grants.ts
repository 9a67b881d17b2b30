import { change } from '@/lib/audit/change'
import { db } from '@/lib/db/db'
import { system } from '../actor'
import { revokeUnchecked } from '../revoke-token'

const CODE_LIFETIME_MS = 600_000

export async function endGrantUnchecked({ id, tenant }: { id: string; tenant: string }, note: string): Promise<void> {
  await change(system('OAuth'), tenant, async (within) => {
    const grant = await within.db.token.findUnique({ where: { id, revokedAt: null } })
    if (grant) await revokeUnchecked(within, grant, note)
  })
}

/**
 * When a code or refresh token is replayed, better-auth deletes its tokens behind the gate's back. Revoking the grants
 * that are left without any puts that on record, and ends the gate's memory of them.
 */
export async function endAbandonedGrants(): Promise<void> {
  const abandoned = await db().token.findMany({
    where: {
      clientId: { not: null },
      revokedAt: null,
      refreshTokens: { none: {} },
      OR: [{ redeemedAt: { not: null } }, { createdAt: { lt: new Date(Date.now() - CODE_LIFETIME_MS) } }],
    },
  })
  for (const grant of abandoned) {
    const note = grant.redeemedAt
      ? 'Its refresh token lapsed, or a code or refresh token was used twice.'
      : 'The client never collected it.'
    await endGrantUnchecked(grant, note)
  }
}
