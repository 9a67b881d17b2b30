import { withQuery } from '@/components/ui/with-query'
import type { Query } from '@/lib/api/route'

export type Named = { tenant: string; name: string }

export function sourcePage({ tenant, name }: Named, query: Query = {}): string {
  return withQuery(`/sources/${tenant}/${name}`, query)
}

export function catalogOf({ tenant, name }: Named, query: Query = {}): string {
  return withQuery('/tools', { tenant, source: name, ...query })
}

export const WAITING = { status: 'quarantined', sort: 'risk' }

export function upstreamApi({ tenant, name }: Named, action: string): string {
  return `/api/v1/tenants/${tenant}/upstreams/${name}/${action}`
}
