import { parseCookies } from 'better-auth/cookies'
import { INSTANCE_CHAIN } from '@/lib/audit/chain'
import { change } from '@/lib/audit/change'
import { system } from '../actor'
import { accepted, WrongSecret } from './auth-reply'

/** Records a wrong code, which means that someone has the password. `headers` hold the first step's cookie alone. */
export async function tryCode(headers: Headers, attempt: Promise<Response>): Promise<Response> {
  try {
    return await accepted(attempt)
  } catch (error) {
    if (!(error instanceof WrongSecret)) throw error
    // better-auth checked the cookie's signature before it looked at the code.
    const [signed = ''] = parseCookies(headers.get('cookie') ?? '').values()
    const [identifier = ''] = signed.split('.', 1)
    await change(system('sign-in'), INSTANCE_CHAIN, async ({ db, now, record }) => {
      const firstStep = await db.verification.findFirst({ where: { identifier } })
      const held =
        firstStep && (await db.twoFactor.findUnique({ where: { userId: firstStep.value }, include: { user: true } }))
      if (!held) return
      const locked = held.lockedUntil !== null && held.lockedUntil > now
      record({ type: 'person.sign-in-failed', personId: held.userId, email: held.user.email, wrong: 'code', locked })
    })
    throw error
  }
}
