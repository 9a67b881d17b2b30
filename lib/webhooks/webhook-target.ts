import { seal, unseal } from '@/lib/runtime/keys'

export type Target = { url: string; secret: string }

export const sealTarget = (id: string, target: Target): string => seal('webhook', id, JSON.stringify(target))

export const unsealTarget = (id: string, sealed: string): Target => JSON.parse(unseal('webhook', id, sealed))
