import type { TokenActor } from '@/lib/access/actor'
import { authenticateBearer } from '@/lib/access/authenticate'
import { tokenDigest } from '@/lib/access/load-actor'
import { AppError, notFound } from '@/lib/runtime/app-error'
import { currentGate, type Gate, lastKnownGate } from './gate'

/** A token's admission to its tenant, for one request. `confirmed` is false if the database has not been asked yet. */
export type Pass = { actor: TokenActor; gate: Gate; secret: string; confirmed: boolean }

/** Give `recheckedAtCommit` only when `callTool` follows: it asks the database before anything runs or leaves. */
export async function admit(secret: string, tenant: string, { recheckedAtCommit = false } = {}): Promise<Pass> {
  const digest = tokenDigest(secret)
  const known = recheckedAtCommit ? lastKnownGate(tenant) : undefined
  const remembered = known?.tokens.get(digest)
  if (known && remembered && !hasExpired(remembered))
    return { actor: remembered, gate: known, secret, confirmed: false }

  const gate = /^[a-z0-9-]+$/.test(tenant) ? await currentGate(tenant) : undefined
  const actor = gate?.tokens.get(digest) ?? (await authenticateBearer(secret))
  if (!actor || hasExpired(actor)) throw notInForce()
  if (!gate || actor.tenant !== tenant) throw notFound('tenant')
  gate.tokens.set(digest, actor)
  return { actor, gate, secret, confirmed: true }
}

export function readmit({ secret, gate }: Pass): Promise<Pass> {
  return admit(secret, gate.tenant)
}

export function notInForce(): AppError {
  return new AppError('unauthenticated', 'The token is unknown, expired, suspended or revoked.')
}

function hasExpired({ expiresAt }: TokenActor): boolean {
  return expiresAt !== null && expiresAt.getTime() <= Date.now()
}
