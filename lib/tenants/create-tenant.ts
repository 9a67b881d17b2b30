import { z } from 'zod'
import { type Actor, ALL_TENANTS } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { GENESIS, INSTANCE_CHAIN } from '@/lib/audit/chain'
import { change, changeWithin } from '@/lib/audit/change'
import { AppError } from '@/lib/runtime/app-error'
import { parseInput, plainText } from '@/lib/runtime/parse-input'

export const tenantInput = z.strictObject({
  slug: z
    .string()
    .regex(/^[a-z0-9][a-z0-9-]{0,62}$/, 'Use at most 63 lower-case letters, digits or `-`, not starting with `-`.'),
  name: plainText(120).min(1),
})

export async function createTenant(actor: Actor, input: unknown): Promise<{ id: string; slug: string; name: string }> {
  authorize(actor, 'administer', ALL_TENANTS)
  const { slug, name } = parseInput(tenantInput, input)
  return change(actor, INSTANCE_CHAIN, async ({ db, record }) => {
    if (await db.tenant.findUnique({ where: { slug } }))
      throw new AppError('name_taken', `The tenant ${slug} exists already.`)
    await db.tenant.create({ data: { slug, name } })
    await db.chain.create({ data: { id: slug, head: GENESIS } })
    // In the instance's log too, so that a tenant's whole log cannot vanish unnoticed.
    record({ type: 'tenant.created', slug, name })
    await changeWithin(db, actor, slug, async (own) => own.record({ type: 'tenant.created', slug, name }))
    return { id: slug, slug, name }
  })
}
