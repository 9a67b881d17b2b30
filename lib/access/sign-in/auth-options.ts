import type { BetterAuthOptions } from 'better-auth'
import { prismaAdapter } from 'better-auth/adapters/prisma'
import { db } from '@/lib/db/db'
import { config } from '@/lib/runtime/config'
import { deriveKey } from '@/lib/runtime/keys'
import { log } from '@/lib/runtime/log'
import { ownOrigins } from '../origins'
import { authTransaction } from './auth'

const SESSION_SECONDS = 24 * 3600

export function authOptions() {
  const client = new Proxy({}, { get: (_, key) => Reflect.get(authTransaction.getStore() ?? db(), key) })
  return {
    appName: 'Countersign',
    baseURL: config().url,
    secret: deriveKey('sign-in').toString('hex'),
    database: prismaAdapter(client, { provider: 'postgresql' }),
    trustedOrigins: ownOrigins(),
    telemetry: { enabled: false },
    // Only the message: the details that come with it may hold a request's secrets.
    logger: { level: 'error', log: (_, message) => log.warn(`Sign-in: ${message}`) },
    // Left to itself, it would print an unexpected failure whole, past our log's filter.
    onAPIError: { errorURL: '/refused', throw: true },
    // It counts by an address that a header can claim, and counts successes. `throttleFor` takes its place.
    rateLimit: { enabled: false },
    session: { expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
    advanced: {
      cookiePrefix: 'countersign',
      ipAddress: { disableIpTracking: true },
      // `checkOrigin` does this, and lets a script sign in without an Origin.
      disableCSRFCheck: true,
      disableOriginCheck: false,
    },
  } satisfies BetterAuthOptions
}
