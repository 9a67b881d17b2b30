import { randomInt } from 'node:crypto'
import { betterAuth } from 'better-auth'
import { twoFactor } from 'better-auth/plugins/two-factor'
import { oauthPlugins } from '../oauth/oauth-plugins'
import { PASSWORD_LENGTH } from '../people/password-length'
import { authOptions } from './auth-options'

const LETTERS = 'abcdefghjkmnpqrstuvwxyz'

/** These are copied from paper, so they have one case and no letter that passes for a digit. */
function backupCodes(): string[] {
  return Array.from({ length: 10 }, () => Array.from({ length: 12 }, () => LETTERS[randomInt(LETTERS.length)]).join(''))
}

/** None of its endpoints is mounted as such: our own routes call those that we offer. */
export function createAuth() {
  return betterAuth({
    ...authOptions(),
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: PASSWORD_LENGTH.min,
      maxPasswordLength: PASSWORD_LENGTH.max,
    },
    plugins: [twoFactor({ backupCodeOptions: { customBackupCodesGenerate: backupCodes } }), ...oauthPlugins()],
  })
}
