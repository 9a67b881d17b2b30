import type { Service } from '@/lib/server/service'

export const upstreamService: Service = {}
