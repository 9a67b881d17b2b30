import { INSTANCE_CHAIN } from '@/lib/audit/chain'
import { change } from '@/lib/audit/change'
import type { Db } from '@/lib/db/db'
import { system } from '../actor'
import { WrongSecret } from './auth-reply'
import { throttleFor } from './throttle'

/** Every check of a password goes through here. `attempt` calls `recheck` before it lets a right one count. */
export async function tryPassword<T>(
  email: string,
  headers: Headers,
  attempt: (recheck: (db?: Db) => Promise<void>) => Promise<T>,
): Promise<T> {
  const throttle = throttleFor(email, headers)
  await throttle.check()
  try {
    return await attempt(throttle.check)
  } catch (error) {
    if (!(error instanceof WrongSecret)) throw error
    const locked = await throttle.countFailure()
    // Only for real accounts: strangers must not fill the log, and what was typed as an address may be a password.
    await change(system('sign-in'), INSTANCE_CHAIN, async ({ db, record }) => {
      const user = await db.user.findUnique({ where: { email } })
      if (user) record({ type: 'person.sign-in-failed', personId: user.id, email, wrong: 'password', locked })
    })
    throw error
  }
}
