import type { Change } from '@/lib/audit/change'
import { loadToolsUnchecked } from '@/lib/catalog/load-tools'
import { quarantineTools, retireTools } from '@/lib/catalog/withdraw-tools'
import type { Plan } from './plan-changes'
import type { Written } from './write-offers'

/** Retires the tools that have gone, and takes out of service those whose new definition was refused. */
export async function writeWithdrawals(change: Change, batch: Plan['withdrawals']): Promise<Written[]> {
  if (batch.length === 0) return []
  const refusals = new Map(batch.map(({ toolId, refusal }) => [toolId, refusal]))
  const tools = await loadToolsUnchecked(change.db, { id: { in: [...refusals.keys()] }, status: { not: 'retired' } })
  const gone = tools.filter(({ id }) => !refusals.get(id))
  const broken = tools.filter(({ id, liveHash }) => refusals.get(id) && liveHash !== null)

  // Its name is free for a tool that was held.
  for (const tool of gone) tool.servedName = null
  await retireTools(change, gone)
  await quarantineTools(
    change,
    broken.map((tool) => ({
      tool,
      reason: 'refused',
      detail: `its new definition was refused (${refusals.get(tool.id)?.reason})`,
    })),
  )
  return [
    ...gone.map((tool): Written => ({ tool, outcome: 'removed', fields: [] })),
    ...broken.map((tool): Written => ({ tool, outcome: 'refused', fields: [] })),
  ]
}
