import { AppError } from '@/lib/runtime/app-error'
import { config } from '@/lib/runtime/config'
import { mac, sameSecret } from '@/lib/runtime/keys'

/** With no `email`, the link is for the first admin, who chooses one. */
export type AdminLink = { email: string | null; expiresAt: number }

const HOUR_MS = 3_600_000

export const spentLink = (): AppError =>
  new AppError('not_found', 'This link has been used or has expired. `countersign recover-admin` prints another.')

/** Signed with the instance secret and stored nowhere, so the operator can make one while the server holds the database. */
export function adminLink(email: string | null): string {
  const link: AdminLink = { email, expiresAt: Date.now() + (email ? 1 : 24) * HOUR_MS }
  const payload = Buffer.from(JSON.stringify(link)).toString('base64url')
  return `${config().url}/setup?code=${payload}.${mac('admin-link', payload)}`
}

export function readAdminLink(code: string): AdminLink {
  const [payload = ''] = code.split('.', 1)
  if (!sameSecret(code, `${payload}.${mac('admin-link', payload)}`))
    throw new AppError('not_found', 'This link is incomplete, or was made for another installation. Copy it again.')
  const link: AdminLink = JSON.parse(Buffer.from(payload, 'base64url').toString())
  if (link.expiresAt <= Date.now()) throw spentLink()
  return link
}
