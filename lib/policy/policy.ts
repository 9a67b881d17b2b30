import { z } from 'zod'
import { RADII } from '@/lib/definition/radius'
import { plainText } from '@/lib/runtime/parse-input'
import { bareHost } from './bare-host'

const approvals = z.int().min(1).max(5)
const name = plainText(253).min(1)
const names = z.array(name).max(500)
// A pattern or a path would match no host, and so forbid nothing.
const host = name.transform(bareHost).pipe(z.string('Give one host, such as paste.example, with no path or wildcard.'))

const policySchema = z.strictObject({
  approvals: z.strictObject({ low: approvals, medium: approvals, high: approvals, critical: approvals }),
  ownerMayApprove: z.boolean().describe("Whether a token's owner may approve what the token wrote."),
  bulkMayApproveCritical: z.boolean(),
  approvalDays: z.number().positive().max(3650).nullable().describe('How long an approval lasts. Null for ever.'),
  warningDays: z.number().min(0).max(365).describe('How long before an approval expires to warn.'),
  sensitiveCollections: names,
  forbiddenCollections: names,
  forbiddenHosts: z.array(host).max(500),
  autoApproveAfterMinutes: z
    .number()
    .min(0)
    .max(525_600)
    .nullable()
    .describe(
      'How long a low, fully proven tool with no high or medium finding waits before the policy approves it. Null for never.',
    ),
})

export type Policy = z.infer<typeof policySchema>

/** What an admin saves. A rule that is left out is the instance's, or for the instance the default. */
export const rulesSchema = policySchema.extend({ approvals: policySchema.shape.approvals.partial() }).partial()
export type Rules = z.infer<typeof rulesSchema>

const DEFAULT_POLICY: Policy = {
  approvals: { low: 1, medium: 1, high: 1, critical: 1 },
  ownerMayApprove: true,
  bulkMayApproveCritical: false,
  approvalDays: null,
  warningDays: 7,
  sensitiveCollections: [],
  forbiddenCollections: [],
  forbiddenHosts: [],
  autoApproveAfterMinutes: null,
}

export function withDefaults(rules: Rules, defaults = DEFAULT_POLICY): Policy {
  return { ...defaults, ...rules, approvals: { ...defaults.approvals, ...rules.approvals } }
}

/** A higher radius never needs fewer approvals, or calling a tool worse would be a way around the two-person rule. */
export function withRisingApprovals(rules: Rules): Rules {
  const approvals: Rules['approvals'] = {}
  let most = 1
  for (const radius of RADII) {
    const given = rules.approvals?.[radius]
    most = Math.max(most, given ?? 1)
    if (given !== undefined || most > 1) approvals[radius] = most
  }
  return rules.approvals ? { ...rules, approvals } : rules
}

/** The stricter of each rule. A rule that the tenant has not set is the instance's. */
export function tighten(instance: Policy, tenant: Rules): Policy {
  const own = withDefaults(tenant, instance)
  const both = (list: 'sensitiveCollections' | 'forbiddenCollections' | 'forbiddenHosts') => [
    ...new Set([...instance[list], ...own[list]]),
  ]
  const lifetimes = [instance.approvalDays, own.approvalDays].filter((days) => days !== null)
  const waits = [instance.autoApproveAfterMinutes, own.autoApproveAfterMinutes]
  return {
    approvals: Object.fromEntries(
      RADII.map((radius) => [radius, Math.max(instance.approvals[radius], own.approvals[radius])]),
    ) as Policy['approvals'],
    ownerMayApprove: instance.ownerMayApprove && own.ownerMayApprove,
    bulkMayApproveCritical: instance.bulkMayApproveCritical && own.bulkMayApproveCritical,
    approvalDays: lifetimes.length > 0 ? Math.min(...lifetimes) : null,
    warningDays: Math.max(instance.warningDays, own.warningDays),
    sensitiveCollections: both('sensitiveCollections'),
    forbiddenCollections: both('forbiddenCollections'),
    forbiddenHosts: both('forbiddenHosts'),
    autoApproveAfterMinutes: waits.every((wait) => wait !== null) ? Math.max(...waits) : null,
  }
}

/** The tenant's rules that would have no effect because the instance's are stricter. Lists only ever add. */
export function looserRules(instance: Policy, tenant: Rules): string[] {
  const [asked, got] = [withDefaults(tenant, instance), tighten(instance, tenant)]
  const keys = Object.keys(got) as (keyof Policy)[]
  return [
    ...RADII.filter((radius) => asked.approvals[radius] !== got.approvals[radius]).map(
      (radius) => `approvals.${radius}`,
    ),
    ...keys.filter((key) => key !== 'approvals' && !Array.isArray(got[key]) && asked[key] !== got[key]),
  ]
}
