import { randomUUID } from 'node:crypto'
import type { Role } from '@/lib/access/permissions'
import { type Rest, restClient, signIn } from './rest'

/** Invites an address to a tenant, or to all, and returns the link with its secret. */
export async function invite(admin: Rest, email: string, role: Role, tenant?: string) {
  const { id, url } = await admin('POST', `/api/v1${tenant ? `/tenants/${tenant}` : ''}/invitations`, { email, role })
  return { id: id as string, link: url as string, code: new URL(url).searchParams.get('code')! }
}

/** A new person, by way of an invitation. `rest` is signed in as them, and `openPage(url, person)` works too. */
export async function createPerson(
  url: string,
  admin: Rest,
  role: Role,
  tenant?: string,
  email = `${role}-${randomUUID().slice(0, 8)}@example.com`,
) {
  const password = 'a long enough password'
  const { code } = await invite(admin, email, role, tenant)
  await restClient(url, {})('POST', '/api/auth/accept-invitation', { code, account: { name: role, password } })
  const rest = await signIn(url, { email, password })
  const { id } = await rest('GET', '/api/v1/account')
  return { id: id as string, email, password, rest }
}
