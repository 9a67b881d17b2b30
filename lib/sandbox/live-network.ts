import type { Call } from '@/lib/calls/call'
import { concealer } from '@/lib/credentials/concealer'
import { type OpenCredential, openCredentialsUnchecked } from '@/lib/credentials/open-credentials'
import { sendGuarded } from '@/lib/network/guarded-fetch'
import { CallEnded } from './call-errors'
import { SANDBOX_LIMITS } from './sandbox-limits'
import type { Network } from './serve-fetch'

// With these, an answer could show a credential a piece at a time, or in a form that we do not decode.
const SLICES_ANSWERS = ['range', 'if-range', 'accept-encoding', 'accept-charset']

/** The real network, behind the gate and the address guard, with the tool's credentials. */
export function liveNetwork({ tenant, definition, clearRequest }: Call): Network {
  const names = definition.credentials ?? []
  let credentials: OpenCredential[] = []
  const secrets = new Set<string>()
  let conceal = concealer([])

  return {
    async clear() {
      // Read for each request, so that one which is replaced or deleted is not sent again.
      credentials = await openCredentialsUnchecked(tenant, names)
      const missing = names.find((name) => !credentials.some((credential) => credential.name === name))
      if (missing)
        throw new CallEnded('error', `The credential “${missing}” is not set. An admin can add it in Settings.`)
      const known = secrets.size
      for (const { value } of credentials) secrets.add(value)
      if (secrets.size > known) conceal = concealer([...secrets])
      await clearRequest()
    },
    send(hop, signal) {
      // A copy, so that a redirect never inherits a credential.
      const headers = new Headers(hop.headers)
      for (const { origin, header, value } of credentials) {
        if (origin !== hop.url.origin) continue
        for (const name of SLICES_ANSWERS) headers.delete(name)
        headers.set(header, value)
      }
      return sendGuarded({ ...hop, headers }, signal, { maxBytes: SANDBOX_LIMITS.responseBytes })
    },
    conceal: (text) => conceal(text),
  }
}
