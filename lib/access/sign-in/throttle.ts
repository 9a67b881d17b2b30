import { randomBytes } from 'node:crypto'
import { parseCookies } from 'better-auth/cookies'
import { type Db, db, sql } from '@/lib/db/db'
import { AppError } from '@/lib/runtime/app-error'
import { config } from '@/lib/runtime/config'
import { mac, sameSecret } from '@/lib/runtime/keys'

const MAX_FAILURES = 10
const WINDOW_MINUTES = 15
const DEVICE_COOKIE = 'countersign.device'
const DEVICE_SECONDS = 180 * 86_400

const accountKey = (email: string) => mac('throttle', email)
const deviceProof = (email: string, nonce: string) => `${nonce}.${mac('device', `${nonce} ${email}`)}`

/** Marks a browser from which this person has signed in. */
export function deviceCookie(email: string): string {
  const secure = config().url.startsWith('https:') ? '; Secure' : ''
  const proof = deviceProof(email, randomBytes(12).toString('hex'))
  return `${DEVICE_COOKIE}=${proof}; Max-Age=${DEVICE_SECONDS}; Path=/api/auth; HttpOnly; SameSite=Strict${secure}`
}

/**
 * Wrong passwords are counted for the account, whatever address they claim to come from. A browser that has signed in
 * before has a count of its own, so a stranger's guesses do not lock its owner out.
 */
export function throttleFor(email: string, headers: Headers) {
  const device = parseCookies(headers.get('cookie') ?? '').get(DEVICE_COOKIE) ?? ''
  const known = sameSecret(device, deviceProof(email, device.split('.', 1)[0] ?? ''))
  const key = known ? mac('throttle-device', device) : accountKey(email)

  return {
    /** Call it after a right password too: a burst of guesses sent at once must not tell which was right. */
    async check(within: Db = db()): Promise<void> {
      const where = { key, failures: { gte: MAX_FAILURES }, resetsAt: { gt: new Date() } }
      const held = await within.signInThrottle.findUnique({ where })
      if (held) throw tooMany(held.resetsAt)
    },

    /** Resolves to whether this failure was the last one allowed. */
    async countFailure(): Promise<boolean> {
      const [counted] = await sql<{ failures: number; resetsAt: Date }>(
        `INSERT INTO "SignInThrottle" AS old VALUES ($1, 1, now() + $2 * interval '1 minute')
         ON CONFLICT (key) DO UPDATE SET
           failures = CASE WHEN old."resetsAt" > now() THEN old.failures + 1 ELSE 1 END,
           "resetsAt" = CASE WHEN old."resetsAt" > now() THEN old."resetsAt" ELSE EXCLUDED."resetsAt" END
         RETURNING failures, "resetsAt"`,
        [key, WINDOW_MINUTES],
      )
      if (counted && counted.failures > MAX_FAILURES) throw tooMany(counted.resetsAt)
      return counted?.failures === MAX_FAILURES
    },
  }
}

export async function forgetFailures(db: Db, email: string): Promise<void> {
  await db.signInThrottle.deleteMany({ where: { key: accountKey(email) } })
}

function tooMany(resetsAt: Date): AppError {
  const minutes = Math.ceil((resetsAt.getTime() - Date.now()) / 60_000)
  return new AppError('rate_limited', `Too many wrong passwords. Try again in ${minutes} min.`)
}
