import { apiBase } from '@/lib/api/for-instance-and-tenant'
import { INSTANCE_CHAIN } from '@/lib/audit/chain'
import { scopeOf } from '@/lib/audit/scope-of'

export const chainLabel = (chain: string): string => (chain === INSTANCE_CHAIN ? 'Instance' : chain)

export const chainApi = (chain: string, path: string): string => `${apiBase(scopeOf(chain))}/audit/${path}`
