import type { Service } from '@/lib/server/service'

export const auditService: Service = {}
