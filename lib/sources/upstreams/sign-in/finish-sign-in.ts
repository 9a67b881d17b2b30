import { z } from 'zod'
import { type Actor, personOf } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { change } from '@/lib/audit/change'
import { db } from '@/lib/db/db'
import { AppError } from '@/lib/runtime/app-error'
import { sameSecret } from '@/lib/runtime/keys'
import { parseInput } from '@/lib/runtime/parse-input'
import { noteFailure } from '../health'
import { currentLink } from '../links'
import { loadUpstreamUnchecked, rowOf, sealFor, settingsColumns, type UpstreamKey, unsealFor } from '../upstream'
import { advanceGrant, explainOAuthFailure, type PendingGrant } from './grant'

export const callbackQuery = z.object({
  state: z.string().regex(/^[\w-]+~[\w.-]+~\w+$/, 'This is not a sign-in that Countersign began.'),
  code: z.string().optional(),
  iss: z.string().optional(),
})

/** The browser is back from the authorization server. How the sign-in went shows in the upstream's health. */
export async function finishSignIn(actor: Actor, input: unknown): Promise<UpstreamKey> {
  const { state, code, iss } = parseInput(callbackQuery, input)
  const [tenant, name] = state.split('~') as [string, string]
  authorize(actor, 'administer', tenant)
  const upstream = await loadUpstreamUnchecked({ tenant, name })
  const grant = await takePendingGrant(actor, upstream, state)
  const failure = code
    ? await advanceGrant(upstream, grant, { authorizationCode: code, iss }).then(
        () => null,
        (error) => explainOAuthFailure(error, 'while finishing the sign-in').message,
      )
    : 'The sign-in was declined.'
  if (failure) {
    await noteFailure(upstream, failure)
    return { tenant, name }
  }

  const { client, discovery, tokens } = grant
  await change(actor, tenant, async ({ db, record, now }) => {
    const { count } = await db.upstream.updateMany({
      where: { tenant, name, revision: upstream.revision },
      data: {
        ...settingsColumns(upstream),
        grant: sealFor(upstream, 'grant', { client, discovery, tokens }),
        signedInAt: now,
      },
    })
    if (count === 0) throw new AppError('conflict', 'The upstream was changed or removed during the sign-in.')
    record({ type: 'upstream.signed-in', source: name })
  })
  await (await currentLink(upstream)).sync(actor).catch(() => {})
  return { tenant, name }
}

/** Once, and only for the person who began it. */
async function takePendingGrant(actor: Actor, key: UpstreamKey, state: string): Promise<PendingGrant> {
  const { tenant, name, pendingGrant } = await db().upstream.findUniqueOrThrow({ where: rowOf(key) })
  const grant = pendingGrant ? unsealFor<PendingGrant>(key, 'pendingGrant', pendingGrant) : undefined
  if (
    grant &&
    sameSecret(state, grant.state) &&
    grant.actorId === personOf(actor)?.id &&
    grant.expiresAt > Date.now()
  ) {
    const { count } = await db().upstream.updateMany({
      where: { tenant, name, pendingGrant },
      data: { pendingGrant: null },
    })
    if (count > 0) return grant
  }
  throw new AppError(
    'invalid',
    'This sign-in has expired, was used, or is someone else’s. Begin it again from Sources.',
  )
}
