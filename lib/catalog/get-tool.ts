import type { Actor } from '@/lib/access/actor'
import { db } from '@/lib/db/db'
import type { Allowed, Definition } from '@/lib/definition/definition'
import { loadDefinitionUnchecked } from './load-tools'
import { loadTool } from './tool-access'
import type { Tool } from './tool-view'
import { viewTool } from './view-tool'

export type ToolDetail = Tool & {
  definition: Definition
  allowed: Allowed
  /** The decisions on the newest revision, oldest first. A rejection's note tells its author what to mend. */
  reviews: { decision: string; reviewer: string; note: string | null; at: string }[]
}

export async function getTool(actor: Actor, id: string): Promise<ToolDetail> {
  const tool = await loadTool(actor, id)
  const reviews = await db().review.findMany({
    where: { toolId: id, hash: tool.hash, decision: { in: ['approve', 'reject', 'revoke'] } },
    orderBy: { eventSeq: 'asc' },
  })
  return {
    ...(await viewTool(db(), tool)),
    definition: await loadDefinitionUnchecked(db(), id, tool.hash),
    allowed: tool.newest.allowed,
    reviews: reviews.map(({ decision, reviewerName, note, createdAt }) => ({
      decision,
      reviewer: reviewerName,
      note,
      at: createdAt.toISOString(),
    })),
  }
}
