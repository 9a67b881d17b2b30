import { AppError, type ErrorCode } from '@/lib/runtime/app-error'

const WRONG_CODE = 'That code is not right. Check it and try again.'
const START_AGAIN = 'This sign-in has lapsed. Start again.'

const REFUSALS: Record<string, [ErrorCode, string]> = {
  INVALID_EMAIL_OR_PASSWORD: ['unauthenticated', 'The email address or the password is not right.'],
  INVALID_PASSWORD: ['forbidden', 'Your current password is not right.'],
  INVALID_CODE: ['unauthenticated', WRONG_CODE],
  INVALID_BACKUP_CODE: ['unauthenticated', WRONG_CODE],
  INVALID_TWO_FACTOR_COOKIE: ['unauthenticated', START_AGAIN],
  TOO_MANY_ATTEMPTS_REQUEST_NEW_CODE: ['unauthenticated', START_AGAIN],
  TOTP_ALREADY_ENABLED: ['conflict', 'Two-step sign-in is on already.'],
  ACCOUNT_TEMPORARILY_LOCKED: ['rate_limited', 'Too many wrong codes. Try again in 15 min.'],
}

export class WrongSecret extends AppError {
  override name = 'WrongSecret'

  static override [Symbol.hasInstance](value: unknown): value is WrongSecret {
    return value instanceof AppError && value.name === 'WrongSecret'
  }
}

/** Turns a refusal from better-auth into one of ours. */
export async function accepted(reply: Promise<Response>): Promise<Response> {
  const response = await reply
  if (response.status < 400) return response
  const { code = '', message = 'The request was refused.' } = await response.json().catch(() => ({}))
  if (response.status >= 500) throw new Error(`better-auth failed: ${message}`)
  const Refusal = /^INVALID_.*(PASSWORD|CODE)$/.test(code) ? WrongSecret : AppError
  const [kind, wording] = REFUSALS[code] ?? ['invalid', message]
  throw new Refusal(kind, wording)
}

/** Only the cookies are passed on: better-auth's own bodies hold the session's token. */
export function withCookiesOf(response: Response, body: object): Response {
  return Response.json(body, { headers: response.headers.getSetCookie().map((cookie) => ['set-cookie', cookie]) })
}
