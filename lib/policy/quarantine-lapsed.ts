import type { Change } from '@/lib/audit/change'
import type { ToolRecord } from '@/lib/catalog/tool-record'
import { quarantineTools } from '@/lib/catalog/withdraw-tools'
import type { Policy } from './policy'
import { type Lapse, lapseOf } from './requirements'

export function lapsed(tools: ToolRecord[], policy: Policy, now: Date): ({ tool: ToolRecord } & Lapse)[] {
  return tools.flatMap((tool) => {
    const lapse = lapseOf(tool, policy, now)
    return lapse ? [{ tool, ...lapse }] : []
  })
}

/** Takes out of service those of the tools whose sign-off no longer meets the policy. */
export function quarantineLapsed(change: Change, tools: ToolRecord[], policy: Policy): Promise<void> {
  return quarantineTools(change, lapsed(tools, policy, change.now))
}
