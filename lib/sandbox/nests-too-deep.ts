import { SANDBOX_LIMITS } from './sandbox-limits'

export const TOO_DEEP = `is nested past the limit of ${SANDBOX_LIMITS.depth} levels`

export function nestsTooDeep(value: unknown, levels: number = SANDBOX_LIMITS.depth): boolean {
  if (typeof value !== 'object' || value === null) return false
  return levels === 0 || Object.values(value).some((member) => nestsTooDeep(member, levels - 1))
}
