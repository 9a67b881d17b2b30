import { type Actor, personOf } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { change } from '@/lib/audit/change'
import { loadNameHoldersUnchecked, nameTaken } from './name-holders'
import { prepareAuthored } from './prepare-authored'
import { type Revised, reviseTools } from './revise-tools'
import type { Tool } from './tool-view'
import { viewTool } from './view-tool'

export async function createTool(actor: Actor, tenant: string, input: unknown): Promise<Tool> {
  authorize(actor, 'tool.author', tenant)
  const prepared = await prepareAuthored(tenant, input)
  const { name } = prepared.definition

  return change(actor, tenant, async (current) => {
    const [holder] = await loadNameHoldersUnchecked(current.db, tenant, [name])
    if (holder && !(holder.kind === 'stored' && holder.status === 'retired')) throw nameTaken(name)
    // A retired tool's record is taken up again, so that a name has one history and a rejected hash stays rejected.
    if (holder) Object.assign(holder, { ownerId: personOf(actor)?.id ?? null, source: null })
    const tool = holder ?? { kind: 'stored' as const, source: null, servedName: name }
    const [revised] = await reviseTools(current, [{ prepared, tool }], { direct: true })
    return viewTool(current.db, (revised as Revised).tool)
  })
}
