import { ALL_TENANTS } from '@/lib/access/actor'
import { INSTANCE_CHAIN } from './chain'

/** The tenant in which a role gives access to a chain. The inverse of `chainOf`. */
export function scopeOf(chain: string): string {
  return chain === INSTANCE_CHAIN ? ALL_TENANTS : chain
}
