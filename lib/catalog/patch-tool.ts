import { z } from 'zod'
import type { Actor } from '@/lib/access/actor'
import { db } from '@/lib/db/db'
import { readCreation } from '@/lib/definition/read-creation'
import { AppError } from '@/lib/runtime/app-error'
import { parseInput, refusal } from '@/lib/runtime/parse-input'
import { loadDefinitionUnchecked } from './load-tools'
import { loadNameHoldersUnchecked, nameTaken } from './name-holders'
import { prepareRevision } from './prepare-revision'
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
  const reading = readCreation(patch, await loadDefinitionUnchecked(db(), id, anchor))
  if ('faults' in reading) throw refusal(reading.faults)
  const { name } = reading.definition
  const prepared = prepareRevision(reading.definition, name)

  return changeTool(actor, 'tool.author', id, async (change, tool) => {
    checkAnchor(tool, anchor)
    const holders = name === tool.name ? [] : await loadNameHoldersUnchecked(change.db, tool.tenant, [name])
    if (holders.some((holder) => holder.id !== id)) throw nameTaken(name)
    await reviseTools(change, [{ prepared, tool }], { direct: true })
    return viewTool(change.db, tool)
  })
}
