import { randomBytes, randomUUID } from 'node:crypto'
import { z } from 'zod'
import { change } from '@/lib/audit/change'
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

export async function createToken(
  actor: Actor,
  tenant: string,
  input: unknown,
): Promise<{ id: string; token: string; expiresAt: Date | null }> {
  authorize(actor, 'token.own', tenant)
  const { name, scopes, caps, expiresInDays } = parseInput(tokenInput, input)
  const [id, token] = [randomUUID(), `cs_${randomBytes(32).toString('base64url')}`]
  return change(actor, tenant, async ({ db, now, record }) => {
    const expiresAt = expiresInDays === null ? null : new Date(now.getTime() + expiresInDays * DAY_MS)
    await db.token.create({
      data: {
        id,
        tenant,
        name,
        scopes,
        expiresAt,
        caps: JSON.stringify(caps),
        ownerId: (actor as Person).id,
        digest: tokenDigest(token),
      },
    })
    record({ type: 'token.created', tokenId: id, token: name, scopes, caps })
    return { id, token, expiresAt }
  })
}
