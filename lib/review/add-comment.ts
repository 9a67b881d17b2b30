import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import type { Actor } from '@/lib/access/actor'
import { eventActor } from '@/lib/audit/event'
import { changeTool } from '@/lib/catalog/tool-access'
import { about } from '@/lib/catalog/tool-record'
import { notFound } from '@/lib/runtime/app-error'
import { parseInput, plainText } from '@/lib/runtime/parse-input'
import { hashInput } from './review-input'

export const commentInput = z.strictObject({ hash: hashInput, text: plainText(4000).min(1, 'Write a comment.') })

export function addComment(actor: Actor, id: string, input: unknown): Promise<{ id: string }> {
  return changeTool(actor, 'review.decide', id, async ({ db, now, record }, tool) => {
    const { hash, text } = parseInput(commentInput, input)
    if ((await db.revision.count({ where: { toolId: id, hash } })) === 0) throw notFound('revision')
    record({ type: 'tool.commented', ...about(tool, hash), text })
    const data = { id: randomUUID(), toolId: id, hash, text, authorName: eventActor(actor).name, createdAt: now }
    return db.comment.create({ data, select: { id: true } })
  })
}
