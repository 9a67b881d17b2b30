import { z } from 'zod'
import { readEnv } from '@/lib/runtime/read-env'
import type { Service } from '@/lib/server/service'
import { forgetExpired } from './forget-expired'
import { oauthMount } from './oauth/oauth-mount'
import { emailInput, passwordInput } from './people/account-fields'
import { adminLink } from './people/admin-link'
import { createFirstAdminUnchecked } from './people/claim-admin'
import { hasAdmin } from './people/has-admin'
import { setAuth } from './sign-in/auth'
import { createAuth } from './sign-in/create-auth'
import { createSsoAuth } from './sso/create-sso-auth'
import { sso } from './sso/sso'
import { readSsoSettings } from './sso/sso-settings'

const environment = z
  .object({ COUNTERSIGN_ADMIN_EMAIL: emailInput.optional(), COUNTERSIGN_ADMIN_PASSWORD: passwordInput.optional() })
  .refine(
    (env) => !env.COUNTERSIGN_ADMIN_EMAIL === !env.COUNTERSIGN_ADMIN_PASSWORD,
    'Set both COUNTERSIGN_ADMIN_EMAIL and COUNTERSIGN_ADMIN_PASSWORD, or neither.',
  )

export const accessService: Service = {
  async start() {
    const settings = readSsoSettings()
    // better-auth lets this variable overrule its option, and Countersign contacts nobody by itself.
    process.env.BETTER_AUTH_TELEMETRY = '0'
    setAuth(createAuth())
    if (settings) Object.assign(sso, { label: settings.label, auth: createSsoAuth(settings) })

    if (await hasAdmin()) return
    const { COUNTERSIGN_ADMIN_EMAIL: email, COUNTERSIGN_ADMIN_PASSWORD: password } = readEnv(environment)
    if (email && password) await createFirstAdminUnchecked(email, password)
    else console.log(`\nOpen this link to create the first admin. It works once, within a day:\n${adminLink(null)}\n`)
  },
  jobs: [{ name: 'forget-expired-access', everyMs: 600_000, run: forgetExpired }],
  mounts: [oauthMount],
}
