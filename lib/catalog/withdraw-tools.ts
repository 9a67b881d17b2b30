import type { Change } from '@/lib/audit/change'
import { saveTools } from './save-tools'
import { about, applyEvent, type ToolRecord } from './tool-record'
import type { Reason } from './tool-state'

export async function retireTools(change: Change, tools: ToolRecord[]): Promise<void> {
  const active = tools.filter((tool) => tool.status !== 'retired')
  for (const tool of active) {
    change.record({ type: 'tool.retired', ...about(tool), source: tool.source, previousLiveHash: tool.liveHash })
    applyEvent(tool, { type: 'retire' }, change.now)
  }
  await saveTools(change, active)
}

/** Takes tools out of service and back to the queue. `detail` finishes the sentence "back in quarantine: …". */
export async function quarantineTools(
  change: Change,
  entries: { tool: ToolRecord; reason: Reason; detail: string }[],
): Promise<void> {
  for (const { tool, reason, detail } of entries) {
    change.record({ type: 'tool.quarantined', ...about(tool, tool.liveHash ?? tool.hash), reason, detail })
    applyEvent(tool, { type: 'quarantine', reason }, change.now, detail.replaceAll('\0', '').toWellFormed())
  }
  await saveTools(
    change,
    entries.map(({ tool }) => tool),
  )
}
