import { AppError } from '@/lib/runtime/app-error'
import type { Person, TokenActor } from './actor'
import { loadPerson, loadToken, tokenDigest } from './load-actor'
import { ACCESS_TOKEN_PREFIX, loadGrant } from './oauth/oauth-tokens'
import { checkOrigin } from './origins'
import { auth } from './sign-in/auth'

export function bearerOf(headers: Headers): string | null {
  return headers.get('authorization')?.match(/^Bearer +(\S+)$/i)?.[1] ?? null
}

/** For the MCP endpoint: the token or OAuth grant behind a bearer secret, or null unless it is in force now. */
export function authenticateBearer(secret: string): Promise<TokenActor | null> {
  return secret.startsWith(ACCESS_TOKEN_PREFIX) ? loadGrant(secret) : loadToken({ digest: tokenDigest(secret) })
}

export async function authenticateCookie(headers: Headers): Promise<Person | null> {
  const session = await auth().api.getSession({ headers })
  return session && loadPerson(session.user.id)
}

/** For REST, which is not the audience of any OAuth access token. */
export async function authenticate(request: Request): Promise<Person | TokenActor> {
  const secret = bearerOf(request.headers)
  const actor =
    secret === null ? await authenticateCookie(request.headers) : await loadToken({ digest: tokenDigest(secret) })
  if (!actor) throw new AppError('unauthenticated', 'Sign in, or send a bearer token that is in force.')
  if (actor.kind === 'person') checkOrigin(request)
  return actor
}
