import { type Actor, can, personOf } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import type { Permission } from '@/lib/access/permissions'
import { type Change, change } from '@/lib/audit/change'
import { db } from '@/lib/db/db'
import { AppError, notFound } from '@/lib/runtime/app-error'
import { loadToolsUnchecked } from './load-tools'
import type { ToolRecord } from './tool-record'

export function owns(actor: Actor, tool: ToolRecord): boolean {
  return tool.ownerId !== null && tool.ownerId === personOf(actor)?.id
}

/** A tool that the actor may read: any in the catalog, or as an author one of their own. */
export async function loadTool(actor: Actor, id: string): Promise<ToolRecord> {
  // PostgreSQL fails a query that holds a null character.
  const [tool] = id.includes('\0') ? [] : await loadToolsUnchecked(db(), { id })
  if (!tool) throw notFound('tool')
  if (!(owns(actor, tool) && can(actor, 'tool.author', tool.tenant)))
    authorize(actor, 'catalog.read', tool.tenant, 'tool')
  return tool
}

/** The tenant of a tool over which the actor has the permission. */
export async function authorizeTool(actor: Actor, permission: Permission, id: string): Promise<string> {
  const row = await db().tool.findUnique({ where: { id }, select: { tenant: true } })
  if (!row) throw notFound('tool')
  authorize(actor, permission, row.tenant, 'tool')
  return row.tenant
}

/** Runs `work` on a tool as it is once its tenant is locked. */
export async function changeTool<T>(
  actor: Actor,
  permission: Permission,
  id: string,
  work: (change: Change, tool: ToolRecord) => Promise<T>,
): Promise<T> {
  return change(actor, await authorizeTool(actor, permission, id), async (current) => {
    const [tool] = await loadToolsUnchecked(current.db, { id })
    return work(current, tool as ToolRecord)
  })
}

export function authorizeOwner(actor: Actor, tool: ToolRecord): void {
  if (!owns(actor, tool)) authorize(actor, 'tool.manage', tool.tenant)
}

export function checkAnchor(tool: ToolRecord, anchor: string): void {
  if (anchor === tool.hash) return
  throw new AppError(
    'stale_anchor',
    `The tool has changed: its newest revision is ${tool.hash}. Read it again, and use that as the anchor.`,
  )
}
