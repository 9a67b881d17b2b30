import { z } from 'zod'
import type { Actor } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { change } from '@/lib/audit/change'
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

const differs = (row: { suspendedAt: Date | null }, suspended: boolean) => (row.suspendedAt !== null) !== suspended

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

export async function suspendSource(
  actor: Actor,
  tenant: string,
  name: string,
  suspended: boolean,
  input: unknown,
): Promise<Switched> {
  authorize(actor, 'incident.respond', tenant)
  const { note } = parseInput(incidentInput, input)
  return change(actor, tenant, async ({ db, now, record }) => {
    const source = await db.source.findFirst({ where: { tenant, name } })
    if (!source) throw notFound('source')
    if (differs(source, suspended))
      record({ type: suspended ? 'source.suspended' : 'source.resumed', source: name, note })
    await db.source.updateMany({ where: { tenant, name }, data: { suspendedAt: suspended ? now : null } })
    return { suspended }
  })
}

export async function suspendToken(
  actor: Actor,
  tenant: string,
  id: string,
  suspended: boolean,
  input: unknown,
): Promise<Switched> {
  authorize(actor, 'incident.respond', tenant)
  const { note } = parseInput(incidentInput, input)
  return change(actor, tenant, async ({ db, now, record }) => {
    const token = await db.token.findFirst({ where: { tenant, id } })
    if (!token) throw notFound('token')
    if (differs(token, suspended))
      record({ type: suspended ? 'token.suspended' : 'token.resumed', tokenId: id, token: token.name, note })
    await db.token.update({ where: { id }, data: { suspendedAt: suspended ? now : null } })
    return { suspended }
  })
}

export async function suspendTenant(actor: Actor, slug: string, suspended: boolean, input: unknown): Promise<Switched> {
  authorize(actor, 'incident.respond', slug)
  const { note } = parseInput(incidentInput, input)
  return change(actor, slug, async ({ db, now, record }) => {
    const tenant = await db.tenant.findUniqueOrThrow({ where: { slug } })
    if (differs(tenant, suspended)) record({ type: suspended ? 'tenant.suspended' : 'tenant.resumed', note })
    await db.tenant.update({ where: { slug }, data: { suspendedAt: suspended ? now : null } })
    return { suspended }
  })
}
