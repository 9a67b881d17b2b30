import type { Db } from '@/lib/db/db'
import { AppError } from '@/lib/runtime/app-error'
import { type Actor, ALL_TENANTS, personOf } from './actor'

/**
 * Throws if the actor has lost a role in the tenant, or its token, since it was loaded. A client decides how long
 * that is: it can send a request's headers, and its body minutes later. Nor does a token change anything in a suspended tenant.
 */
export async function confirmActor(db: Db, actor: Actor, tenant: string): Promise<void> {
  const person = personOf(actor)
  if (!person) return
  const [now] = await db.$queryRaw<{ held: string[]; stopped: boolean; suspended: boolean }[]>`
    SELECT ARRAY(SELECT tenant || ' ' || role FROM "Membership" WHERE "userId" = ${person.id}) AS held,
      EXISTS (SELECT FROM "Token" WHERE id = ${actor.kind === 'token' ? actor.id : null}
        AND coalesce("revokedAt", "suspendedAt") IS NOT NULL) AS stopped,
      EXISTS (SELECT FROM "Tenant" WHERE slug = ${tenant} AND "suspendedAt" IS NOT NULL) AS suspended`
  const lost = person.memberships
    .filter((had) => tenant === ALL_TENANTS || had.tenant === tenant || had.tenant === ALL_TENANTS)
    .some((had) => !now?.held.includes(`${had.tenant} ${had.role}`))
  if (lost || now?.stopped) throw new AppError('forbidden', 'Your access changed while this request was under way.')
  if (now?.suspended && actor.kind === 'token')
    throw new AppError('forbidden', 'The tenant is suspended. Its tokens can change nothing until it is resumed.')
}
