import { z } from 'zod'
import type { Actor } from '@/lib/access/actor'
import { db } from '@/lib/db/db'
import { AppError } from '@/lib/runtime/app-error'
import { parseInput } from '@/lib/runtime/parse-input'
import { loadDefinitionUnchecked } from './load-tools'
import { loadNameHoldersUnchecked, nameTaken } from './name-holders'
import { prepareAuthored } from './prepare-authored'
import { reviseTools } from './revise-tools'
import { authorizeOwner, authorizeTool, changeTool, checkAnchor, loadTool } from './tool-access'
import type { Tool } from './tool-view'
import { viewTool } from './view-tool'

export const anchorInput = z.looseObject({ anchor: z.string().describe("The hash of the tool's newest revision.") })

export async function patchTool(actor: Actor, id: string, input: unknown): Promise<Tool> {
  await authorizeTool(actor, 'tool.author', id)
  const before = await loadTool(actor, id)
  authorizeOwner(actor, before)
  const { anchor, ...patch } = parseInput(anchorInput, input)
  if (before.kind !== 'stored') throw new AppError('invalid', `An ${before.kind} tool changes only with its source.`)
  checkAnchor(before, anchor)
  const prepared = await prepareAuthored(before.tenant, patch, await loadDefinitionUnchecked(db(), id, anchor))
  const { name } = prepared.definition

  return changeTool(actor, 'tool.author', id, async (change, tool) => {
    checkAnchor(tool, anchor)
    const holders = name === tool.name ? [] : await loadNameHoldersUnchecked(change.db, tool.tenant, [name])
    if (holders.some((holder) => holder.id !== id)) throw nameTaken(name)
    await reviseTools(change, [{ prepared, tool }], { direct: true })
    return viewTool(change.db, tool)
  })
}
