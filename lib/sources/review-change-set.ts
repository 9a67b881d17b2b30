import type { Actor } from '@/lib/access/actor'
import { loadToolsUnchecked } from '@/lib/catalog/load-tools'
import type { ToolRecord } from '@/lib/catalog/tool-record'
import { type Tool, toolView } from '@/lib/catalog/tool-view'
import { db } from '@/lib/db/db'
import { changedFields } from '@/lib/definition/changed-fields'
import { loadTenantStateUnchecked } from '@/lib/tenants/load-tenant-state'
import type { ChangeSetHead } from './changes/find-change-sets'
import { type ChangedTool, type EditGroup, getChangeSet } from './changes/get-change-set'
import { type Edit, loadEditsUnchecked } from './load-edits'

/**
 * A change set counts against the last revision seen, but an approval covers all since the last one approved.
 * `beyond` marks a tool for which the group's label is therefore not the whole story.
 */
export type ReviewedTool = {
  tool: Tool
  calls: number
  /** A later import or sync has changed it again. */
  superseded: boolean
  waiting: boolean
  edit: Edit | null
  beyond: 'never-approved' | 'more-changed' | null
}

/** `tools` holds the most-called, as many as one bulk decision takes, and has those that still wait first if some must be left out. */
export type ReviewedGroup = Omit<EditGroup, 'tools'> & { total: number; tools: ReviewedTool[] }

export type ReviewedChangeSet = ChangeSetHead & { groups: ReviewedGroup[] }

const MOST_IN_A_GROUP = 1000

const waits = ({ current, status }: ChangedTool) => current && status === 'quarantined'

/** A change set with what a reviewer needs to decide on each group. */
export async function reviewChangeSet(actor: Actor, tenant: string, id: string): Promise<ReviewedChangeSet> {
  const { groups, ...head } = await getChangeSet(actor, tenant, id)
  const state = await loadTenantStateUnchecked(db(), tenant)

  async function review({ tools: all, ...group }: EditGroup): Promise<ReviewedGroup> {
    const ordered = all.length > MOST_IN_A_GROUP ? all.toSorted((a, b) => Number(waits(b)) - Number(waits(a))) : all
    const rows = ordered.slice(0, MOST_IN_A_GROUP)
    const loaded = await loadToolsUnchecked(db(), { id: { in: rows.map(({ id }) => id) } })
    const records = new Map(loaded.map((tool) => [tool.id, tool]))
    const isChange = group.outcome === 'changed'
    const edits = await loadEditsUnchecked(isChange ? loaded.filter(({ status }) => status === 'quarantined') : [])

    const tools = rows.map(({ id, hash, calls }): ReviewedTool => {
      const record = records.get(id) as ToolRecord
      const superseded = record.hash !== hash
      const waiting = !superseded && record.status === 'quarantined'
      const edit = (waiting && edits.get(id)) || null
      const beyond = waiting && isChange ? beyondLabel(edit, group) : null
      return { tool: toolView(record, state), calls, superseded, waiting, edit, beyond }
    })
    return { ...group, total: all.length, tools }
  }
  return { ...head, groups: await Promise.all(groups.map(review)) }
}

function beyondLabel(edit: Edit | null, { fields }: Pick<EditGroup, 'fields'>): ReviewedTool['beyond'] {
  if (!edit?.sinceApproved) return 'never-approved'
  const sinceApproval = changedFields(edit.before.definition, edit.after.definition)
  return sinceApproval.every((field) => fields.includes(field)) ? null : 'more-changed'
}
