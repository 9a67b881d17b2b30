import { randomBytes, randomUUID } from 'node:crypto'
import { z } from 'zod'
import { type Change, change } from '@/lib/audit/change'
import { RADII } from '@/lib/definition/radius'
import { parseInput, plainText } from '@/lib/runtime/parse-input'
import type { Actor, Person } from './actor'
import { authorize } from './authorize'
import { tokenDigest } from './load-actor'
import { SCOPES } from './permissions'

const DAY_MS = 86_400_000

export const tokenInput = z.strictObject({
  name: plainText(80).min(1),
  scopes: z.array(z.enum(SCOPES)).min(1).default(['read']),
  expiresInDays: z.number().positive().max(3650).nullable().default(90).describe('Null for never.'),
  caps: z
    .strictObject({
      sources: z.array(plainText(64)).max(200).optional(),
      tools: z.array(plainText(64)).max(1000).optional(),
      maxRadius: z.enum(RADII).optional(),
      callsPerMinute: z.int().positive().optional(),
    })
    .default({}),
})

export type TokenInput = z.output<typeof tokenInput>

export async function createToken(
  actor: Actor,
  tenant: string,
  input: unknown,
): Promise<{ id: string; token: string; expiresAt: string | null }> {
  authorize(actor, 'token.own', tenant)
  const wanted = parseInput(tokenInput, input)
  const [id, token] = [randomUUID(), `cs_${randomBytes(32).toString('base64url')}`]
  return change(actor, tenant, async (within) => {
    const stored = await storeTokenUnchecked(within, wanted, { id, digest: tokenDigest(token) })
    within.record({ type: 'token.created', ...stored })
    return { id, token, expiresAt: stored.expiresAt }
  })
}

/** Stores a token of the acting person, and returns the fields of its event. */
export async function storeTokenUnchecked(
  { db, now, actor, chain: tenant }: Change,
  { name, caps, expiresInDays, ...wanted }: TokenInput,
  identity: { id: string } & ({ digest: string } | { clientId: string }),
) {
  const scopes = SCOPES.filter((scope) => wanted.scopes.includes(scope))
  const expiresAt = expiresInDays === null ? null : new Date(now.getTime() + expiresInDays * DAY_MS).toISOString()
  await db.token.create({
    data: { ...identity, tenant, name, scopes, expiresAt, caps: JSON.stringify(caps), ownerId: (actor as Person).id },
  })
  return { tokenId: identity.id, token: name, scopes, caps, expiresAt }
}
