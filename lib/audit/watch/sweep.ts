import { setTimeout } from 'node:timers/promises'
import { db } from '@/lib/db/db'
import { log } from '@/lib/runtime/log'

// It rests four times as long as it works, so that calls keep most of the database.
const REST_FACTOR = 4

export type Check = (chain: string, options: { rest(): Promise<void> }) => Promise<unknown>

/** Runs a check on every chain in the background. A sweep may outlast its job's turn, and must not hold up a shutdown. */
export function sweep(check: Check): { begin(): Promise<void>; end(): Promise<void> } {
  let running: { done: Promise<void>; stop: AbortController } | null = null

  async function run(signal: AbortSignal): Promise<void> {
    let since = performance.now()
    const rest = async () => {
      await setTimeout((performance.now() - since) * REST_FACTOR, null, { signal })
      since = performance.now()
    }
    for (const { id: chain } of await db().chain.findMany({ select: { id: true } })) {
      await check(chain, { rest }).catch((err) => {
        if (!signal.aborted) log.error({ err, chain }, 'A chain could not be verified')
      })
      await rest()
    }
  }

  return {
    async begin() {
      if (running) return
      const stop = new AbortController()
      const done = run(stop.signal)
        .catch((err) => {
          if (!stop.signal.aborted) log.error({ err }, 'The background verification failed, and will run again')
        })
        .finally(() => {
          running = null
        })
      running = { done, stop }
    },
    async end() {
      running?.stop.abort()
      await running?.done
    },
  }
}
