import type { TokenActor } from '@/lib/access/actor'
import { eventActor } from '@/lib/audit/event'
import type { RefusalReason } from '@/lib/audit/events/call-events'
import { db } from '@/lib/db/db'
import { AppError } from '@/lib/runtime/app-error'
import { countCall } from '@/lib/runtime/metrics'
import { notInForce } from './admit'
import { recordCall } from './call-log'
import type { LiveTool } from './load-live-tools'

export const SERVED_NAME = /^[\w-]{1,64}$/

/** Logs a refusal, and returns the error for the caller, to whom a tool that it may not call does not exist. */
export async function refuseCall(
  token: TokenActor,
  name: string,
  reason: RefusalReason,
  live?: LiveTool,
): Promise<AppError> {
  const tool = name.slice(0, 128)
  const unsigned =
    reason === 'unknown' && SERVED_NAME.test(name)
      ? await db().tool.findFirst({
          where: { tenant: token.tenant, servedName: name },
          select: { id: true, hash: true },
        })
      : null
  const known = { toolId: live?.id ?? unsigned?.id ?? null, revisionHash: live?.liveHash ?? unsigned?.hash ?? null }
  await recordCall(token.tenant, {
    actor: eventActor(token),
    draft: { type: 'call.refused', ...known, tool, outcome: 'refused', reason: unsigned ? 'not-approved' : reason },
  })
  countCall('refused')
  if (reason === 'token') return notInForce()
  if (reason === 'rate')
    return new AppError(
      'rate_limited',
      `This token is capped at ${token.caps.callsPerMinute} calls a minute. Wait, and try again.`,
    )
  return new AppError('not_found', `Unknown tool: ${tool}`)
}
