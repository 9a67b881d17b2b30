import type { Tool } from '@/lib/catalog/tool-view'
import { toolArguments } from '@/lib/testing/tool-arguments'
import type { Rest } from './rest'

export function decide(admin: Rest, { id, hash }: Pick<Tool, 'id' | 'hash'>, decision: string): Promise<Tool> {
  return admin('POST', `/api/v1/tools/${id}/reviews`, { hash, decision, note: 'Read it through.' })
}

export async function createToken(admin: Rest, tenant: string, scopes: string[], more: object = {}): Promise<string> {
  return (await admin('POST', `/api/v1/tenants/${tenant}/tokens`, { name: 'agent', scopes, ...more })).token
}

/** A stored tool, written by a token and approved by the admin. */
export async function publishStored(admin: Rest, author: Rest, tenant: string, overrides: object = {}): Promise<Tool> {
  return decide(admin, await author('POST', `/api/v1/tenants/${tenant}/tools`, toolArguments(overrides)), 'approve')
}

/** Attaches an upstream as the source `fixture`, with no prefix, and approves each of its tools. */
export async function publishUpstream(admin: Rest, tenant: string, url: string): Promise<Tool[]> {
  const { refused } = await admin('POST', `/api/v1/tenants/${tenant}/upstreams`, { name: 'fixture', url, prefix: '' })
  if (refused.length > 0) throw new Error(`Tools were refused: ${JSON.stringify(refused)}`)
  const { items } = await admin('GET', `/api/v1/tools?tenant=${tenant}&source=fixture`)
  return Promise.all(items.map((tool: Tool) => decide(admin, tool, 'approve')))
}
