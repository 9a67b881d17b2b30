import type { Radius } from '@/lib/definition/radius'
import { PERMISSIONS, type Permission, type Role, type Rule, type Scope } from './permissions'

/** In a membership, every tenant. Asked of `can`, it means the instance itself. */
export const ALL_TENANTS = '*'

export type Membership = { tenant: string; role: Role }

export type Person = { kind: 'person'; id: string; name: string; email: string; memberships: Membership[] }

/** With both lists, a tool on either may be called. */
export type TokenCaps = { sources?: string[]; tools?: string[]; maxRadius?: Radius; callsPerMinute?: number }

export type TokenActor = {
  kind: 'token'
  id: string
  name: string
  tenant: string
  scopes: Scope[]
  caps: TokenCaps
  expiresAt: Date | null
  owner: Person
}

/** The server acting by itself, or for the operator at the command line. It is never made from a request. */
export type System = { kind: 'system'; name: string }

export type Actor = Person | TokenActor | System

export function system(name: string): System {
  return { kind: 'system', name }
}

/** The person who answers for what the actor does. */
export function personOf(actor: Actor): Person | null {
  return actor.kind === 'token' ? actor.owner : actor.kind === 'person' ? actor : null
}

export function rolesIn(person: Person, tenant: string): Role[] {
  return person.memberships
    .filter((held) => held.tenant === tenant || held.tenant === ALL_TENANTS)
    .map(({ role }) => role)
}

export function belongsTo(actor: Actor, tenant: string): boolean {
  if (actor.kind === 'system') return true
  return actor.kind === 'token' ? actor.tenant === tenant : rolesIn(actor, tenant).length > 0
}

export function can(actor: Actor, permission: Permission, tenant: string): boolean {
  if (actor.kind === 'system') return true
  const rule: Rule = PERMISSIONS[permission]
  if (actor.kind === 'person') return rolesIn(actor, tenant).some((role) => rule.roles.includes(role))
  return (
    actor.tenant === tenant &&
    actor.scopes.some((scope) => scope === rule.scope) &&
    can(actor.owner, permission, tenant)
  )
}

/** Whether the person has the permission in at least one tenant. */
export function canSomewhere(person: Person, permission: Permission): boolean {
  return person.memberships.some(({ tenant }) => can(person, permission, tenant))
}
