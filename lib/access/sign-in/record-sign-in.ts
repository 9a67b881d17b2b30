import { applySetCookies } from 'better-auth/cookies'
import { INSTANCE_CHAIN } from '@/lib/audit/chain'
import { change } from '@/lib/audit/change'
import type { SignInMethod } from '@/lib/audit/events/access-events'
import type { Db } from '@/lib/db/db'
import type { Person } from '../actor'
import { authenticateCookie } from '../authenticate'
import { auth } from './auth'

/**
 * The person whom better-auth's reply signs in, if it does. The session stands only once the sign-in is on record; until
 * then its cookie has not left the server. `confirm` runs under the lock that every change to an account takes.
 */
export async function recordSignIn(
  reply: Response,
  method: SignInMethod,
  confirm?: (db: Db, person: Person) => Promise<void>,
): Promise<Person | null> {
  const headers = new Headers()
  applySetCookies(headers, reply.headers.getSetCookie())
  try {
    const person = await authenticateCookie(headers)
    if (!person) return null
    await change(person, INSTANCE_CHAIN, async ({ db, record }) => {
      await confirm?.(db, person)
      record({ type: 'person.signed-in', method })
    })
    return person
  } catch (error) {
    await auth().api.signOut({ headers })
    throw error
  }
}
