import type { Actor } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { db } from '@/lib/db/db'
import { AppError } from '@/lib/runtime/app-error'
import { requireInstanceAdmin } from '../attach-upstream'
import { loadUpstreamUnchecked } from '../upstream'
import { loadGrant } from './bearer'
import { beginGrant } from './begin-grant'

/** Begins a new OAuth sign-in. The present one stands until that is finished. */
export async function startSignIn(
  actor: Actor,
  tenant: string,
  name: string,
  origin?: string | null,
): Promise<{ authorizationUrl: string }> {
  authorize(actor, 'administer', tenant)
  const upstream = await loadUpstreamUnchecked({ tenant, name })
  if (!upstream.oauth) throw new AppError('invalid', 'This upstream was attached without OAuth.')
  if (upstream.private) requireInstanceAdmin(actor, 'sign in to an upstream at a private address')
  const { authorizationUrl, pendingGrant } = await beginGrant(
    actor,
    upstream,
    origin,
    (await loadGrant(upstream)).client,
  )
  await db().upstream.updateMany({ where: { tenant, name, revision: upstream.revision }, data: { pendingGrant } })
  return { authorizationUrl }
}
