import { loadToolsUnchecked } from '@/lib/catalog/load-tools'
import type { ToolRecord } from '@/lib/catalog/tool-record'
import type { Db } from '@/lib/db/db'
import type { Prisma } from '@/lib/db/generated/client'
import { RADII } from '@/lib/definition/radius'
import type { Policy } from './policy'
import { approvedBefore } from './requirements'

export const WARNED = { approval: { contains: '"warned":true' } }

/** The tools whose radius or sign-off a change of policy may alter. It errs towards too many; `lapseOf` decides. */
export function loadAffectedToolsUnchecked(
  db: Db,
  tenant: string,
  before: Policy,
  after: Policy,
): Promise<ToolRecord[]> {
  const only = (names: string[], without: string[]) => names.filter((name) => !without.includes(name))
  const naming = (name: string): Prisma.ToolWhereInput => ({
    risks: { contains: JSON.stringify(name).slice(0, -1).replaceAll('\\', '\\\\'), mode: 'insensitive' },
  })
  const resized = [
    ...only(after.sensitiveCollections, before.sensitiveCollections),
    ...only(before.sensitiveCollections, after.sensitiveCollections),
  ]
  const cutoff = approvedBefore(after, new Date())
  const mayLapse: Prisma.ToolWhereInput[] = [
    ...only(after.forbiddenCollections, before.forbiddenCollections).map(naming),
    ...only(after.forbiddenHosts, before.forbiddenHosts).map(naming),
    ...RADII.filter((radius) => after.approvals[radius] > before.approvals[radius]).map((radius) => ({
      risks: { contains: `"radius":["${radius}"]` },
    })),
    ...(before.ownerMayApprove && !after.ownerMayApprove ? [{ approval: { contains: '"ownToken":true' } }] : []),
    ...(before.approvalDays !== after.approvalDays ? [WARNED] : []),
    ...(cutoff ? [{ approvedAt: { lte: cutoff } }] : []),
  ]
  return loadToolsUnchecked(db, {
    tenant,
    OR: [...resized.map(naming), ...mayLapse.map((where) => ({ ...where, liveHash: { not: null } }))],
  })
}
