import type { Radius } from '@/lib/definition/radius'

export const RADIUS_FILLS: Record<Radius, string> = {
  low: 'bg-low',
  medium: 'bg-medium',
  high: 'bg-high',
  critical: 'bg-critical',
}

export function linkTo(
  path: string,
  tenant: string | undefined,
  filters: Record<string, string> | [string, string][] = {},
): string {
  const query = new URLSearchParams(filters)
  if (tenant) query.set('tenant', tenant)
  return query.size > 0 ? `${path}?${query}` : path
}
