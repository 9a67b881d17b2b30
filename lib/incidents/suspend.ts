import { z } from 'zod'
import type { Actor } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { type Change, change } from '@/lib/audit/change'
import type { EventDraft } from '@/lib/audit/event'
import { saveTools } from '@/lib/catalog/save-tools'
import { changeTool } from '@/lib/catalog/tool-access'
import { about } from '@/lib/catalog/tool-record'
import type { Tool } from '@/lib/catalog/tool-view'
import { viewTool } from '@/lib/catalog/view-tool'
import { notFound } from '@/lib/runtime/app-error'
import { noteInput, parseInput } from '@/lib/runtime/parse-input'

// The emergency stop. It keeps approvals, so resuming undoes it. Asking for the state that holds already records nothing.

export const incidentInput = z.strictObject({ note: noteInput })

type Switched = { suspended: boolean }

type Stoppable = { suspendedAt: Date | null }

const differs = (row: Stoppable, suspended: boolean) => (row.suspendedAt !== null) !== suspended

export function suspendTool(actor: Actor, id: string, suspended: boolean, input: unknown): Promise<Tool> {
  return changeTool(actor, 'incident.respond', id, async (current, tool) => {
    const { note } = parseInput(incidentInput, input)
    if (differs(tool, suspended)) {
      tool.suspendedAt = suspended ? current.now : null
      current.record({
        type: suspended ? 'tool.suspended' : 'tool.resumed',
        ...about(tool, tool.liveHash ?? tool.hash),
        note,
      })
      await saveTools(current, [tool])
    }
    return viewTool(current.db, tool)
  })
}

export function suspendSource(
  actor: Actor,
  tenant: string,
  name: string,
  suspended: boolean,
  input: unknown,
): Promise<Switched> {
  return flip(actor, tenant, suspended, input, async ({ db }, data, note) => {
    const where = { tenant_name: { tenant, name } }
    const before = await db.source.findUnique({ where })
    if (!before) throw notFound('source')
    await db.source.update({ where, data })
    return { before, event: { type: suspended ? 'source.suspended' : 'source.resumed', source: name, note } }
  })
}

export function suspendToken(
  actor: Actor,
  tenant: string,
  id: string,
  suspended: boolean,
  input: unknown,
): Promise<Switched> {
  return flip(actor, tenant, suspended, input, async ({ db }, data, note) => {
    const before = await db.token.findUnique({ where: { tenant, id } })
    if (!before) throw notFound('token')
    await db.token.update({ where: { id }, data })
    const type = suspended ? 'token.suspended' : 'token.resumed'
    return { before, event: { type, tokenId: id, token: before.name, note } }
  })
}

export function suspendTenant(actor: Actor, slug: string, suspended: boolean, input: unknown): Promise<Switched> {
  return flip(actor, slug, suspended, input, async ({ db }, data, note) => {
    const before = await db.tenant.findUniqueOrThrow({ where: { slug } })
    await db.tenant.update({ where: { slug }, data })
    return { before, event: { type: suspended ? 'tenant.suspended' : 'tenant.resumed', note } }
  })
}

/** A write that changes no state gets no event, and so is rolled back. */
async function flip(
  actor: Actor,
  tenant: string,
  suspended: boolean,
  input: unknown,
  write: (change: Change, data: Stoppable, note: string | null) => Promise<{ before: Stoppable; event: EventDraft }>,
): Promise<Switched> {
  authorize(actor, 'incident.respond', tenant)
  const { note } = parseInput(incidentInput, input)
  await change(actor, tenant, async (current) => {
    const { before, event } = await write(current, { suspendedAt: suspended ? current.now : null }, note)
    if (differs(before, suspended)) current.record(event)
  })
  return { suspended }
}
