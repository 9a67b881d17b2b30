import { applySetCookies } from 'better-auth/cookies'
import { INSTANCE_CHAIN } from '@/lib/audit/chain'
import { change } from '@/lib/audit/change'
import type { SignInMethod } from '@/lib/audit/events/access-events'
import type { Person } from '../actor'
import { authenticateCookie } from '../authenticate'
import { auth } from './auth'

/**
 * The person whom better-auth's reply signs in, if it does. The session stands only if `admit` passes and the sign-in is
 * on record; until then its cookie has not left the server.
 */
export async function recordSignIn(
  reply: Response,
  method: SignInMethod,
  admit?: (person: Person | null) => Promise<void>,
): Promise<Person | null> {
  const headers = new Headers()
  applySetCookies(headers, reply.headers.getSetCookie())
  try {
    const person = await authenticateCookie(headers)
    await admit?.(person)
    if (person) await change(person, INSTANCE_CHAIN, async ({ record }) => record({ type: 'person.signed-in', method }))
    return person
  } catch (error) {
    await auth().api.signOut({ headers })
    throw error
  }
}
