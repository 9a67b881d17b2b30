import { INSTANCE_CHAIN } from '@/lib/audit/chain'

export const chainLabel = (chain: string): string => (chain === INSTANCE_CHAIN ? 'Instance' : chain)

export const chainApi = (chain: string, path: string): string =>
  chain === INSTANCE_CHAIN ? `/api/v1/audit/instance/${path}` : `/api/v1/tenants/${chain}/audit/${path}`
