import { db } from '@/lib/db/db'
import { log } from '@/lib/runtime/log'
import type { Job, Rest } from '@/lib/server/service'

export type Check = (chain: string, options: { rest: Rest }) => Promise<unknown>

/** A job that runs a check on every chain. One that cannot be checked does not keep the others from it. */
export function sweep(check: Check): Job['run'] {
  return async (rest) => {
    for (const { id: chain } of await db().chain.findMany({ select: { id: true } })) {
      await check(chain, { rest }).catch((err: Error) => {
        if (err.name !== 'AbortError') log.error({ err, chain }, 'A chain could not be verified')
      })
      await rest()
    }
  }
}
