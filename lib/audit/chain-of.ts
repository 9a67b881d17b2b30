import { ALL_TENANTS } from '@/lib/access/actor'
import { INSTANCE_CHAIN } from './chain'

/** What is done for all tenants goes in the instance's log. */
export function chainOf(tenant: string): string {
  return tenant === ALL_TENANTS ? INSTANCE_CHAIN : tenant
}
