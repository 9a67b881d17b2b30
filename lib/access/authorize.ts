import { AppError, notFound } from '@/lib/runtime/app-error'
import { type Actor, ALL_TENANTS, belongsTo, can, type Person } from './actor'
import { PERMISSIONS, type Permission, type Rule } from './permissions'

/**
 * Throws unless the actor has the permission in the tenant, or over the instance for `ALL_TENANTS`.
 * To an outsider, `what` does not exist.
 */
export function authorize(actor: Actor, permission: Permission, tenant: string, what = 'tenant'): void {
  if (can(actor, permission, tenant)) return
  if (tenant !== ALL_TENANTS && !belongsTo(actor, tenant)) throw notFound(what)
  throw forbidden(actor, permission, tenant)
}

export function forbidden(actor: Actor, permission: Permission, tenant?: string): AppError {
  const { to, roles, scope }: Rule = PERMISSIONS[permission]
  const role = `the ${roles.join(' or ')} role${tenant === ALL_TENANTS ? ' for all tenants' : ''}`
  if (actor.kind !== 'token') return new AppError('forbidden', `To ${to}, you need ${role}.`)
  if (!scope) return new AppError('forbidden', `Only a signed-in person can ${to}; no token can.`)
  return new AppError('forbidden', `To ${to}, a token needs the \`${scope}\` scope, and its owner ${role}.`)
}

export function signedIn(actor: Actor): Person {
  if (actor.kind === 'person') return actor
  throw new AppError('forbidden', 'Only a signed-in person can do this; no token can.')
}
