import { randomUUID } from 'node:crypto'
import { beforeAll } from 'vitest'
import { createPerson } from '@/e2e/support/people'
import { type Rest, restClient, signIn } from '@/e2e/support/rest'
import { ADMIN } from '@/e2e/support/running-server'
import type { Role } from '@/lib/access/permissions'
import { sql } from '@/lib/db/db'
import { config } from '@/lib/runtime/config'
import { withServer } from './test-server'

/** `withServer` with an admin who is signed in, and the tenants acme and globex. */
export function withAdmin({ env, ...options }: Parameters<typeof withServer>[0] = {}) {
  const world = {
    url: '',
    admin: {} as Rest,
    stranger: {} as Rest,
    person: (role: Role, tenant?: string, email?: string) => createPerson(world.url, world.admin, role, tenant, email),
  }
  withServer({
    ...options,
    env: { COUNTERSIGN_ADMIN_EMAIL: ADMIN.email, COUNTERSIGN_ADMIN_PASSWORD: ADMIN.password, ...env },
  })
  beforeAll(async () => {
    const { url } = config()
    Object.assign(world, { url, admin: await signIn(url), stranger: restClient(url, {}) })
    for (const slug of ['acme', 'globex']) await world.admin('POST', '/api/v1/tenants', { slug, name: slug })
  })
  return world
}

export const newEmail = () => `${randomUUID().slice(0, 8)}@example.com`

export const statusOf = async (response: Promise<Response>) => (await response).status

export const cookiesOf = (response: Response) =>
  response.headers
    .getSetCookie()
    .filter((cookie) => !/Max-Age=0\b/.test(cookie))
    .map((cookie) => cookie.split(';')[0])
    .join('; ')

/** Every row of every table, as someone with a copy of the database would see it. */
export async function databaseText() {
  const tables = await sql(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`)
  return JSON.stringify(await Promise.all(tables.map(({ tablename }) => sql(`SELECT * FROM "${tablename}"`))))
}

export async function whileAuditFails(work: () => Promise<unknown>) {
  await sql('ALTER TABLE "AuditEvent" ADD CONSTRAINT refuse_all CHECK (false) NOT VALID')
  await work().finally(() => sql('ALTER TABLE "AuditEvent" DROP CONSTRAINT refuse_all'))
}
