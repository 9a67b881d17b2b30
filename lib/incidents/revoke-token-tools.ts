import type { Actor } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { change } from '@/lib/audit/change'
import { loadToolsUnchecked } from '@/lib/catalog/load-tools'
import { applyDecisions } from '@/lib/review/apply-decisions'
import { notFound } from '@/lib/runtime/app-error'
import { parseInput } from '@/lib/runtime/parse-input'
import { incidentInput } from './suspend'

/** Revokes every tool of which the token wrote any revision: a later patch by someone else may still carry its code. */
export async function revokeTokenTools(
  actor: Actor,
  tenant: string,
  tokenId: string,
  input: unknown,
): Promise<{ revoked: { id: string; name: string }[] }> {
  authorize(actor, 'review.decide', tenant)
  const { note } = parseInput(incidentInput, input)
  return change(actor, tenant, async (current) => {
    const { db } = current
    const token = await db.token.findFirst({ where: { tenant, id: tokenId } })
    if (!token) throw notFound('token')
    const written = await db.revision.findMany({
      where: { authorId: tokenId },
      select: { toolId: true },
      distinct: 'toolId',
    })
    const tools = await loadToolsUnchecked(db, { tenant, id: { in: written.map(({ toolId }) => toolId) } })
    const active = tools.filter((tool) => tool.live !== null || tool.newest.standing !== 'revoked')
    const reason = note ?? `Written by the token “${token.name}”.`
    await applyDecisions(
      current,
      active.map((tool) => ({ tool, hash: tool.hash })),
      { decision: 'revoke', bulk: true, note: reason },
    )
    return { revoked: active.map(({ id, name }) => ({ id, name })) }
  })
}
