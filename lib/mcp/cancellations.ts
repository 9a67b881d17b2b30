import type { RequestId } from '@modelcontextprotocol/server'
import { shared } from '@/lib/runtime/shared'

/**
 * A legacy client cancels by naming a request's id in a later request. Clients that share a token use the same ids, so
 * each is given a random label to send back in this header. Nothing is stored under it, and any replica accepts any label.
 */
export const CLIENT_LABEL = 'mcp-session-id'

const running = shared('mcp-running-calls', () => new Map<string, () => void>())

export function callKey(tokenId: string, headers: Headers, id: RequestId): string {
  return JSON.stringify([tokenId, headers.get(CLIENT_LABEL), id])
}

export function whileCancellable<T>(key: string, cancel: () => void, work: Promise<T>): Promise<T> {
  running.set(key, cancel)
  return work.finally(() => running.delete(key))
}

export function cancelCall(key: string): void {
  running.get(key)?.()
}
