import type { Service } from '@/lib/server/service'

export const reviewService: Service = {}
