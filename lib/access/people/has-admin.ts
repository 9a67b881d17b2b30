import { type Db, db } from '@/lib/db/db'
import { ALL_TENANTS } from '../actor'

export const INSTANCE_ADMIN = { tenant: ALL_TENANTS, role: 'admin' }

export async function hasAdmin(within: Db = db()): Promise<boolean> {
  return (await within.membership.findFirst({ where: INSTANCE_ADMIN })) !== null
}
