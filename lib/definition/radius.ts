import type { ClaimName } from './definition'

export const RADII = ['low', 'medium', 'high', 'critical'] as const
export type Radius = (typeof RADII)[number]

export function radiusOf({ readOnlyHint, destructiveHint, openWorldHint }: Record<ClaimName, boolean>): Radius {
  const harm = destructiveHint ? 2 : readOnlyHint ? 0 : 1
  return RADII[harm + Number(openWorldHint)] as Radius
}

export function exceeds(radius: Radius, other: Radius): boolean {
  return RADII.indexOf(radius) > RADII.indexOf(other)
}

export function worse(radius: Radius, other: Radius | null): Radius {
  return other && exceeds(other, radius) ? other : radius
}
