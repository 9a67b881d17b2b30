import type { Actor } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import type { Status } from '@/lib/catalog/tool-state'
import { db, sql } from '@/lib/db/db'
import type { Field } from '@/lib/definition/changed-fields'
import { notFound } from '@/lib/runtime/app-error'
import { describeEdit } from './describe-edit'
import { type ChangeSetHead, headOf } from './find-change-sets'
import type { Outcome } from './write-offers'

/** `hash` is the revision that this change set brought. `current` is false once a later one has replaced it. */
export type ChangedTool = { id: string; name: string; hash: string; current: boolean; status: Status; calls: number }

export type EditGroup = { outcome: Outcome; fields: Field[]; label: string; tools: ChangedTool[] }

export type ChangeSetView = ChangeSetHead & { groups: EditGroup[] }

const ORDER: Outcome[] = ['refused', 'changed', 'removed', 'added']

/** One import or sync, grouped by kind of edit, with the most-called tools first. */
export async function getChangeSet(actor: Actor, tenant: string, id: string): Promise<ChangeSetView> {
  authorize(actor, 'catalog.read', tenant)
  const row = await db().changeSet.findFirst({ where: { id, tenant } })
  if (!row) throw notFound('change set')
  const rows = await sql<ChangedTool & { outcome: Outcome; fields: string }>(
    `SELECT t.id, t.name, c.hash, c.hash = t.hash AS current, t.status, c.outcome, c.fields,
       (SELECT coalesce(sum(n.calls), 0) FROM "CallCount" n WHERE n.tenant = t.tenant AND n."toolId" = t.id)::int AS calls
     FROM "ChangeSetTool" c JOIN "Tool" t ON t.id = c."toolId"
     WHERE c."changeSetId" = $1 ORDER BY calls DESC, t.name`,
    [id],
  )

  const byEdit = new Map<string, Omit<EditGroup, 'label'>>()
  for (const { outcome, fields, ...tool } of rows) {
    const group: Omit<EditGroup, 'label'> = byEdit.get(outcome + fields) ?? {
      outcome,
      fields: JSON.parse(fields),
      tools: [],
    }
    group.tools.push(tool)
    byEdit.set(outcome + fields, group)
  }
  const busiest = ({ tools }: Pick<EditGroup, 'tools'>) => tools[0]?.calls ?? 0
  const groups = [...byEdit.values()]
    .map((group) => ({ ...group, label: describeEdit(group.outcome, group.fields, group.tools.length) }))
    .sort(
      (a, b) =>
        busiest(b) - busiest(a) ||
        ORDER.indexOf(a.outcome) - ORDER.indexOf(b.outcome) ||
        b.tools.length - a.tools.length,
    )
  return { ...headOf(row), groups }
}
