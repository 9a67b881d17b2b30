import type { ProgressNotification, ProgressToken } from '@modelcontextprotocol/server'
import type { Call } from '@/lib/calls/call'

export type Notify = (notification: ProgressNotification) => Promise<void>

/** Passes progress on, if the caller asked for it. */
export function progressSender(progressToken: ProgressToken | undefined, notify?: Notify): Call['onProgress'] {
  if (progressToken === undefined || !notify) return undefined
  return ({ progress, total, message }) => {
    const params = { progressToken, progress, total, message }
    // It fails only if the caller has gone, and then its signal ends the call.
    notify({ method: 'notifications/progress', params }).catch(() => {})
  }
}
