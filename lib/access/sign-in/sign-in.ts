import { z } from 'zod'
import { type Db, db } from '@/lib/db/db'
import { AppError } from '@/lib/runtime/app-error'
import { parseInput } from '@/lib/runtime/parse-input'
import type { Person } from '../actor'
import { emailInput } from '../people/account-fields'
import { PASSWORD_PROVIDER } from '../people/accounts'
import { auth } from './auth'
import { accepted, withCookiesOf } from './auth-reply'
import { recordSignIn } from './record-sign-in'
import { spend } from './spend'
import { deviceCookie } from './throttle'
import { tryCode } from './try-code'
import { tryPassword } from './try-password'

export const signInInput = z.object({ email: emailInput, password: z.string() })

/** Authenticator apps show their digits in groups. */
export const codeInput = z.strictObject({
  code: z
    .string()
    .max(40)
    .toLowerCase()
    .overwrite((code) => code.replace(/[\s-]/g, '')),
})

// A code is taken for its own half minute, and the one on either side.
const TOTP_VALID_MS = 90_000

/** Answers `{ twoFactor: true }`, and no session yet, if the account needs a code as well. */
export async function signIn(headers: Headers, input: unknown): Promise<Response> {
  const body = parseInput(signInInput, input)
  return tryPassword(body.email, headers, async (recheck) => {
    const hash = await passwordHash(db(), body.email)
    const reply = await accepted(auth().api.signInEmail({ body, headers, asResponse: true }))
    const person = await recordSignIn(reply, 'password', async (db) => {
      await recheck(db)
      // Checking a password is slow enough for a reset to come in between, and to miss this session.
      if ((await passwordHash(db, body.email)) !== hash) throw overtaken()
    })
    if (!person) await recheck()
    return welcome(reply, person)
  })
}

/** The second step, with six digits from an authenticator or with a backup code. */
export async function signInWithCode(sent: Headers, input: unknown): Promise<Response> {
  const body = parseInput(codeInput, input)
  // Given a session, better-auth would check the code for that one instead, and count no failures.
  const cookie = sent.get('cookie')?.match(/[^\s;]*countersign\.two_factor=[^;]*/)?.[0] ?? ''
  const request = { body, headers: new Headers({ cookie }), asResponse: true } as const
  const totp = /^\d+$/.test(body.code)
  const reply = await tryCode(
    request.headers,
    totp ? auth().api.verifyTOTP(request) : auth().api.verifyBackupCode(request),
  )
  const person = await recordSignIn(reply, totp ? 'totp' : 'backup-code', async (db, { id }) => {
    if (!(await db.twoFactor.findUnique({ where: { userId: id } }))) throw overtaken()
    if (await spend(db, `${id} ${body.code}`, new Date(Date.now() + TOTP_VALID_MS))) return
    throw new AppError('unauthenticated', 'That code has been used. Start again, and use the next one.')
  })
  return welcome(reply, person)
}

const overtaken = () => new AppError('unauthenticated', 'This account changed a moment ago. Sign in again.')

async function passwordHash(db: Db, email: string) {
  return (await db.account.findFirst({ where: { providerId: PASSWORD_PROVIDER, user: { email } } }))?.password
}

function welcome(reply: Response, person: Person | null): Response {
  if (!person) return withCookiesOf(reply, { twoFactor: true })
  const { id, name, email } = person
  const response = withCookiesOf(reply, { user: { id, name, email } })
  response.headers.append('set-cookie', deviceCookie(email))
  return response
}
