import { type Rest, signIn, withToken } from '@/e2e/support/rest'
import type { RunningServer } from '@/e2e/support/running-server'
import { openDatabase } from '@/lib/db/open-database'
import { setConfig } from '@/lib/runtime/config'
import { loadConfig } from '@/lib/runtime/load-config'
import { ROOT, type Storage } from '@/lib/testing/scratch'

export type Tenant = { slug: string; admin: Rest; agent: Rest; token: string }

export async function addTenant({ url }: RunningServer, slug: string, signedIn?: Rest): Promise<Tenant> {
  const admin = signedIn ?? (await signIn(url))
  await admin('POST', '/api/v1/tenants', { slug, name: slug })
  const { token } = await admin('POST', `/api/v1/tenants/${slug}/tokens`, {
    name: 'bench',
    scopes: ['read', 'write', 'author', 'inspect'],
  })
  return { slug, admin, token, agent: withToken(url, token) }
}

export function importTools({ agent, slug }: Tenant, source: string, file: unknown): Promise<unknown> {
  return agent('POST', `/api/v1/tenants/${slug}/imports?source=${source}`, file)
}

/** Decides in bulk on up to 1,000 of a tenant's waiting tools. */
export async function decideWaiting({ admin, slug }: Tenant, decision: string, limit = 1000): Promise<void> {
  const { items } = await admin('GET', `/api/v1/tools?tenant=${slug}&status=quarantined&limit=${limit}`)
  const named = items.map(({ id, hash }: { id: string; hash: string }) => ({ id, hash }))
  if (named.length > 0) await admin('POST', '/api/v1/reviews', { items: named, decision })
}

/** Opens a stopped server's database in this process. */
export async function withDatabase<T>({ dataDir, databaseUrl }: Storage, work: () => Promise<T>): Promise<T> {
  setConfig({ ...loadConfig({ root: ROOT, data: dataDir }), databaseUrl })
  const close = await openDatabase()
  return work().finally(close)
}
