import type { z } from 'zod'
import type { Actor } from '@/lib/access/actor'
import { authenticateCookie } from '@/lib/access/authenticate'
import { checkOrigin } from '@/lib/access/origins'
import { acceptanceInput, acceptInvitation } from '@/lib/access/people/accept-invitation'
import { claimAdmin, claimInput } from '@/lib/access/people/claim-admin'
import {
  beginTwoFactor,
  changePassword,
  confirmationInput,
  confirmTwoFactor,
  disableTwoFactor,
  newPasswordInput,
  signOut,
} from '@/lib/access/sign-in/own-account'
import { codeInput, signIn, signInInput, signInWithCode } from '@/lib/access/sign-in/sign-in'
import { beginSingleSignOn, finishSingleSignOn, ssoQuery } from '@/lib/access/sso/single-sign-on'
import { route } from '../route'

type Entry = (headers: Headers, input: unknown) => Promise<unknown>

/** Open to anyone but another site's page. */
function entryRoute(name: string, summary: string, body: z.ZodType | undefined, operation: Entry) {
  return route({
    method: 'POST',
    path: `/api/auth/${name}`,
    summary,
    body,
    public: true,
    handle({ request, body }) {
      // A browser always names the origin of a POST; a script need not.
      if (request.headers.has('origin')) checkOrigin(request)
      return operation(request.headers, body)
    },
  })
}

type OwnAccount = (actor: Actor, headers: Headers, input: unknown) => Promise<unknown>

function accountRoute(name: string, summary: string, body: z.ZodType, operation: OwnAccount) {
  return route({
    method: 'POST',
    path: `/api/auth/${name}`,
    summary,
    body,
    handle: ({ actor, request, body }) => operation(actor, request.headers, body),
  })
}

export const signInRoutes = [
  entryRoute('sign-in/email', 'Sign in with a password', signInInput, signIn),
  entryRoute('sign-in/code', 'Finish signing in with an authenticator or backup code', codeInput, signInWithCode),
  entryRoute('sign-out', 'End this session', undefined, signOut),
  entryRoute('setup', "Become an admin with the operator's link", claimInput, (_, input) => claimAdmin(input)),
  entryRoute('accept-invitation', 'Accept an invitation', acceptanceInput, async (headers, input) =>
    acceptInvitation(await authenticateCookie(headers), input),
  ),
  accountRoute(
    'change-password',
    'Change your password, and end your other sessions',
    newPasswordInput,
    changePassword,
  ),
  accountRoute('two-factor/begin', 'Get an authenticator secret and backup codes', confirmationInput, beginTwoFactor),
  accountRoute('two-factor/confirm', 'Turn two-step sign-in on with a first code', codeInput, confirmTwoFactor),
  accountRoute('two-factor/disable', 'Turn two-step sign-in off', confirmationInput, disableTwoFactor),
  route({
    method: 'GET',
    path: '/api/auth/sign-in/sso',
    summary: 'Go to the identity provider',
    public: true,
    query: ssoQuery,
    handle: ({ request, query }) => beginSingleSignOn(request, query),
  }),
  route({
    method: 'GET',
    path: '/api/auth/callback/sso',
    summary: 'Return from the identity provider',
    public: true,
    handle: ({ request }) => finishSingleSignOn(request),
  }),
]
