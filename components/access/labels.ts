import { ALL_TENANTS } from '@/lib/access/actor'
import type { Role, Scope } from '@/lib/access/permissions'

export const ROLE_HINTS: Record<Role, string> = {
  admin: 'Reviews, and manages people, sources and policy.',
  reviewer: 'Signs off on tools, and can suspend them.',
  auditor: 'Reads the catalog and the log, and changes nothing.',
  member: 'Owns tokens and tools.',
}

export const SCOPE_HINTS: Record<Scope, string> = {
  read: 'Call approved tools that are read-only.',
  write: 'Call approved tools that change or delete things.',
  author: 'Create and change tools of your own. They still wait for review.',
  inspect: 'Read every record, including text that nobody has approved.',
}

export const tenantLabel = (tenant: string): string => (tenant === ALL_TENANTS ? 'all tenants' : tenant)

/** The start of a REST path for one tenant, or for all of them. */
export const tenantPath = (tenant: string): string => (tenant === ALL_TENANTS ? '/api/v1' : `/api/v1/tenants/${tenant}`)
