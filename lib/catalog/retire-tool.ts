import type { Actor } from '@/lib/access/actor'
import { AppError } from '@/lib/runtime/app-error'
import { parseInput } from '@/lib/runtime/parse-input'
import { anchorInput } from './patch-tool'
import { authorizeOwner, changeTool, checkAnchor } from './tool-access'
import type { Tool } from './tool-view'
import { viewTool } from './view-tool'
import { retireTools } from './withdraw-tools'

export function retireTool(actor: Actor, id: string, input: unknown): Promise<Tool> {
  return changeTool(actor, 'tool.author', id, async (change, tool) => {
    authorizeOwner(actor, tool)
    checkAnchor(tool, parseInput(anchorInput, input).anchor)
    if (tool.kind === 'upstream')
      throw new AppError('invalid', 'The next sync would bring an upstream tool back. Park it instead.')
    await retireTools(change, [tool])
    return viewTool(change.db, tool)
  })
}
