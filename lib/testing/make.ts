import { randomUUID } from 'node:crypto'
import { type Actor, type Person, system } from '@/lib/access/actor'
import { createToken } from '@/lib/access/create-token'
import { loadPerson, loadToken } from '@/lib/access/load-actor'
import type { Role, Scope } from '@/lib/access/permissions'
import type { AuditEvent } from '@/lib/audit/event'
import { createTool } from '@/lib/catalog/create-tool'
import type { Tool } from '@/lib/catalog/tool-view'
import { db } from '@/lib/db/db'
import { decideTool } from '@/lib/review/decide-tool'
import { createTenant } from '@/lib/tenants/create-tenant'
import { toolArguments } from './tool-arguments'

export async function makePerson(role: Role, tenant = '*') {
  const id = randomUUID()
  const email = `${role}-${id.slice(0, 8)}@example.com`
  await db().user.create({ data: { id, email, name: role, memberships: { create: { tenant, role } } } })
  return (await loadPerson(id))!
}

export async function makeToken(owner: Person, tenant: string, scopes: Scope[], more: object = {}) {
  const { id, token } = await createToken(owner, tenant, { name: 'agent', scopes, ...more })
  return { secret: token, actor: (await loadToken({ id }))! }
}

/** A new tenant with a reviewer, a member, and the member's token with every scope. */
export async function makeTenant() {
  const { slug: tenant } = await createTenant(system('test'), { slug: `t-${randomUUID().slice(0, 8)}`, name: 'Test' })
  const [reviewer, member] = [await makePerson('reviewer', tenant), await makePerson('member', tenant)]
  const { actor: agent, secret } = await makeToken(member, tenant, ['read', 'write', 'author', 'inspect'])
  const create = (overrides: object = {}) => createTool(agent, tenant, toolArguments(overrides))
  const decide = ({ id, hash }: Pick<Tool, 'id' | 'hash'>, decision: string, by: Actor = reviewer) =>
    decideTool(by, id, { hash, decision, note: 'Read it through.' })
  const publish = async (overrides: object = {}) => decide(await create(overrides), 'approve')
  return { tenant, reviewer, member, agent, secret, create, decide, publish }
}

export async function eventsOf(chain: string): Promise<AuditEvent[]> {
  const rows = await db().auditEvent.findMany({ where: { chain }, orderBy: { seq: 'asc' } })
  return rows.map(({ line }) => JSON.parse(line))
}
