import { betterAuth } from 'better-auth'
import { prismaAdapter } from 'better-auth/adapters/prisma'
import { db } from '@/lib/db/db'
import { config } from '@/lib/runtime/config'
import { deriveKey } from '@/lib/runtime/keys'
import { ownOrigins } from '../origins'

export function createAuth() {
  return betterAuth({
    appName: 'Countersign',
    baseURL: config().url,
    secret: deriveKey('sign-in').toString('hex'),
    database: prismaAdapter(db(), { provider: 'postgresql' }),
    trustedOrigins: ownOrigins(),
    telemetry: { enabled: false },
    logger: { disabled: true },
    rateLimit: { enabled: false },
    emailAndPassword: { enabled: true, disableSignUp: true },
    session: { disableSessionRefresh: true },
    advanced: { cookiePrefix: 'countersign', disableCSRFCheck: true, disableOriginCheck: false },
  })
}
