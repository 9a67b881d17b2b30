import { toolArguments } from '@/lib/testing/tool-arguments'
import { type Rest, withToken } from './rest'

/** A new tenant with an agent that writes tools in it, so that the admin may approve them. */
export async function authoringTenant(url: string, admin: Rest, slug: string) {
  await admin('POST', '/api/v1/tenants', { slug, name: slug })
  const { token } = await admin('POST', `/api/v1/tenants/${slug}/tokens`, { name: 'agent', scopes: ['author'] })
  const agent = withToken(url, token)
  return {
    create: (overrides: object = {}) => agent('POST', `/api/v1/tenants/${slug}/tools`, toolArguments(overrides)),
    patch: (tool: { id: string; hash: string }, changes: object) =>
      agent('PATCH', `/api/v1/tools/${tool.id}`, { anchor: tool.hash, ...changes }),
    /** Each tool's status, in the order of their names. */
    async statuses(): Promise<string[]> {
      const { items } = await admin('GET', `/api/v1/tools?tenant=${slug}&limit=1000`)
      return items.map(({ status }: { status: string }) => status)
    },
  }
}
