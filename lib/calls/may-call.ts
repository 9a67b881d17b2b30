import { can, type TokenActor } from '@/lib/access/actor'
import type { RefusalReason } from '@/lib/audit/events/call-events'
import { assessedRadius, type ToolRecord } from '@/lib/catalog/tool-record'
import { isServing, type TenantState } from '@/lib/catalog/tool-view'
import { effectiveHints } from '@/lib/definition/hints'
import { exceeds, type Radius } from '@/lib/definition/radius'
import { expiryOf } from '@/lib/policy/requirements'
import type { LiveTool } from './load-live-tools'

/** Why this token may neither see nor call this tool now, or null if it may. */
export function refusalOf(token: TokenActor, tool: LiveTool, state: TenantState): RefusalReason | null {
  if (!isServing(tool, state)) return 'suspended'
  if (Number(expiryOf(tool, state.policy) ?? Number.POSITIVE_INFINITY) <= Date.now()) return 'expired'
  return grantRefusal(
    token,
    tool,
    effectiveHints(tool.definition.annotations).readOnlyHint,
    assessedRadius(tool, tool.live, state.policy),
  )
}

/** The part of that which depends on the token's scopes and caps. */
export function grantRefusal(
  token: TokenActor,
  { tenant, source, servedName }: ToolRecord,
  readOnly: boolean,
  radius: Radius,
): 'scope' | 'cap' | null {
  if (!can(token, readOnly ? 'tool.call-read-only' : 'tool.call-writing', tenant)) return 'scope'
  const { sources, tools, maxRadius } = token.caps
  const named =
    (!sources && !tools) || sources?.some((name) => name === source) || tools?.some((name) => name === servedName)
  return named && !(maxRadius && exceeds(radius, maxRadius)) ? null : 'cap'
}
