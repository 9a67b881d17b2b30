export const ROLES = ['admin', 'reviewer', 'auditor', 'member'] as const
export type Role = (typeof ROLES)[number]

export const SCOPES = ['read', 'write', 'author', 'inspect'] as const
export type Scope = (typeof SCOPES)[number]

const NOT_AUDITORS = ['admin', 'reviewer', 'member'] as const

/** The one table of who may do what, for server and screen. A token needs the scope, and its owner the role. */
export const PERMISSIONS = {
  'catalog.read': { to: 'read the catalog', roles: ROLES, scope: 'inspect' },
  'tool.call-read-only': { to: 'call read-only tools', roles: NOT_AUDITORS, scope: 'read' },
  'tool.call-writing': { to: 'call tools that write', roles: NOT_AUDITORS, scope: 'write' },
  'tool.author': { to: 'create, change and import tools', roles: NOT_AUDITORS, scope: 'author' },
  'tool.manage': { to: "change other people's tools", roles: ['admin'] },
  'review.decide': { to: 'review tools', roles: ['admin', 'reviewer'] },
  'incident.respond': { to: 'suspend and resume', roles: ['admin', 'reviewer'] },
  'source.sync': { to: "sync or import into other people's sources", roles: ['admin', 'reviewer'] },
  'audit.read': { to: 'read the audit log', roles: ['admin', 'reviewer', 'auditor'], scope: 'inspect' },
  'audit.reveal': { to: "reveal a call's arguments", roles: ['admin', 'reviewer'] },
  'token.own': { to: 'have tokens', roles: NOT_AUDITORS },
  administer: { to: 'change settings', roles: ['admin'] },
} as const satisfies Record<string, Rule>

export type Rule = { to: string; roles: readonly Role[]; scope?: Scope }
export type Permission = keyof typeof PERMISSIONS
