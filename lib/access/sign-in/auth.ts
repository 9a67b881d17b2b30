import { AsyncLocalStorage } from 'node:async_hooks'
import type { Db } from '@/lib/db/db'
import { shared } from '@/lib/runtime/shared'
import type { createAuth } from './create-auth'

export type Auth = ReturnType<typeof createAuth>

// Apart from `createAuth`, so that the dashboard's bundles do not take in a copy of better-auth.
const holder = shared('auth', (): { auth?: Auth } => ({}))

export function auth(): Auth {
  if (!holder.auth) throw new Error('The access service has not started.')
  return holder.auth
}

export function setAuth(value: Auth): void {
  holder.auth = value
}

/** Inside `run`, better-auth works in that transaction, so what it writes commits with our event. */
export const authTransaction = shared('auth-transaction', () => new AsyncLocalStorage<Db>())
