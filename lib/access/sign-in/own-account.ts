import { z } from 'zod'
import { INSTANCE_CHAIN } from '@/lib/audit/chain'
import { change } from '@/lib/audit/change'
import type { EventDraft } from '@/lib/audit/event'
import type { Db } from '@/lib/db/db'
import { AppError } from '@/lib/runtime/app-error'
import { parseInput } from '@/lib/runtime/parse-input'
import type { Actor, Person } from '../actor'
import { authenticateCookie } from '../authenticate'
import { signedIn } from '../authorize'
import { passwordInput } from '../people/account-fields'
import { auth, authTransaction } from './auth'
import { accepted, withCookiesOf } from './auth-reply'
import { codeInput } from './sign-in'
import { tryPassword } from './try-password'

export const confirmationInput = z.strictObject({ password: z.string() })
export const newPasswordInput = z.strictObject({ currentPassword: z.string(), newPassword: passwordInput })

/** Lets better-auth change the person's account inside a change, so that nothing happens without its event. */
function recorded(person: Person, event: EventDraft, call: (db: Db) => Promise<Response>): Promise<Response> {
  return change(person, INSTANCE_CHAIN, async ({ db, record }) => {
    const reply = await authTransaction.run(db, () => accepted(call(db)))
    record(event)
    return withCookiesOf(reply, {})
  })
}

function withPassword(person: Person, headers: Headers, event: EventDraft, call: () => Promise<Response>) {
  return tryPassword(person.email, headers, (recheck) => recorded(person, event, (db) => recheck(db).then(call)))
}

export async function signOut(headers: Headers): Promise<Response> {
  const person = await authenticateCookie(headers)
  const call = () => auth().api.signOut({ headers, asResponse: true })
  return person ? recorded(person, { type: 'person.signed-out' }, call) : withCookiesOf(await call(), {})
}

/** Ends the person's other sessions too. */
export function changePassword(actor: Actor, headers: Headers, input: unknown): Promise<Response> {
  const person = signedIn(actor)
  const body = { ...parseInput(newPasswordInput, input), revokeOtherSessions: true }
  return withPassword(person, headers, { type: 'person.password-changed' }, () =>
    auth().api.changePassword({ body, headers, asResponse: true }),
  )
}

export type TwoFactorSetup = { totpURI: string; backupCodes: string[] }

/** Changes nothing about signing in until `confirmTwoFactor` has seen a code. */
export function beginTwoFactor(actor: Actor, headers: Headers, input: unknown): Promise<TwoFactorSetup> {
  const { email } = signedIn(actor)
  const body = parseInput(confirmationInput, input)
  return tryPassword(email, headers, async (recheck) => {
    const reply = await accepted(auth().api.enableTwoFactor({ body, headers, asResponse: true }))
    await recheck()
    const { totpURI, backupCodes } = await reply.json()
    return { totpURI, backupCodes }
  })
}

export function confirmTwoFactor(actor: Actor, headers: Headers, input: unknown): Promise<Response> {
  const person = signedIn(actor)
  const body = parseInput(codeInput, input)
  return recorded(person, { type: 'person.two-factor', enabled: true }, async (db) => {
    if (await db.user.findUnique({ where: { id: person.id, twoFactorEnabled: true } }))
      throw new AppError('conflict', 'Two-step sign-in is on already.')
    return auth().api.verifyTOTP({ body, headers, asResponse: true })
  })
}

export function disableTwoFactor(actor: Actor, headers: Headers, input: unknown): Promise<Response> {
  const person = signedIn(actor)
  const body = parseInput(confirmationInput, input)
  return withPassword(person, headers, { type: 'person.two-factor', enabled: false }, () =>
    auth().api.disableTwoFactor({ body, headers, asResponse: true }),
  )
}
