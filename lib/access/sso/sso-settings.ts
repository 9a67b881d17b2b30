import { z } from 'zod'
import { AppError } from '@/lib/runtime/app-error'
import { readEnv } from '@/lib/runtime/read-env'
import { ALL_TENANTS, type Membership } from '../actor'
import { isLoopback } from '../origins'
import { ROLES, type Role } from '../permissions'

export type GroupRole = Membership & { group: string }

export type SsoSettings = {
  issuer: string
  clientId: string
  clientSecret: string
  label: string
  scopes: string[]
  groupsClaim: string
  groupRoles: GroupRole[]
}

// A group's name may itself hold `=`, `,` and `@`, as a directory's distinguished names do.
const RULE = new RegExp(`^(.+?)\\s*=\\s*(${ROLES.join('|')})(?:\\s*@\\s*([a-z0-9][a-z0-9-]*))?$`)

function parseRules(text: string, context: z.RefinementCtx): GroupRole[] {
  const rules = text.split(/[;\n]/).map((rule) => rule.trim())
  return rules.filter(Boolean).flatMap((rule) => {
    const [, group, role, tenant = ALL_TENANTS] = rule.match(RULE) ?? []
    // Two rules joined by a comma would otherwise read as one odd group.
    if (group && !RULE.test(group.split(',', 1)[0] ?? '')) return { group, role: role as Role, tenant }
    context.addIssue(
      `“${rule}” is not GROUP=ROLE or GROUP=ROLE@TENANT. Part rules with “;”, and use one of ${ROLES.join(', ')}.`,
    )
    return []
  })
}

const environment = z.object({
  COUNTERSIGN_OIDC_ISSUER: z
    .url({ protocol: /^https?$/, error: "Give the provider's issuer address.", abort: true })
    .refine((url) => url.startsWith('https:') || isLoopback(new URL(url)), 'Use https.')
    .transform((url) => url.replace(/\/(\.well-known\/openid-configuration)?$/, ''))
    .optional(),
  COUNTERSIGN_OIDC_CLIENT_ID: z.string().trim().optional(),
  COUNTERSIGN_OIDC_CLIENT_SECRET: z.string().trim().optional(),
  COUNTERSIGN_OIDC_ROLES: z.string().transform(parseRules).optional(),
  COUNTERSIGN_OIDC_GROUPS_CLAIM: z.string().trim().default('groups'),
  COUNTERSIGN_OIDC_SCOPES: z.string().default('openid email profile'),
  COUNTERSIGN_OIDC_LABEL: z.string().trim().default('single sign-on'),
})

/** Null if single sign-on is not set up. */
export function readSsoSettings(): SsoSettings | null {
  const env = readEnv(environment)
  const {
    COUNTERSIGN_OIDC_ISSUER: issuer,
    COUNTERSIGN_OIDC_CLIENT_ID: clientId,
    COUNTERSIGN_OIDC_CLIENT_SECRET: clientSecret,
    COUNTERSIGN_OIDC_ROLES: groupRoles,
  } = env
  if (!(issuer || clientId || clientSecret || groupRoles)) return null
  if (!(issuer && clientId && clientSecret))
    throw new AppError(
      'invalid',
      'Single sign-on needs COUNTERSIGN_OIDC_ISSUER, COUNTERSIGN_OIDC_CLIENT_ID and COUNTERSIGN_OIDC_CLIENT_SECRET, all three.',
    )
  return {
    issuer,
    clientId,
    clientSecret,
    groupRoles: groupRoles ?? [],
    groupsClaim: env.COUNTERSIGN_OIDC_GROUPS_CLAIM,
    scopes: env.COUNTERSIGN_OIDC_SCOPES.match(/[^\s,]+/g) ?? [],
    label: env.COUNTERSIGN_OIDC_LABEL,
  }
}
