import type { Actor } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import type { Changes } from '@/lib/sources/changes/changes'
import { currentLink } from './links'

export async function syncUpstream(actor: Actor, tenant: string, name: string): Promise<Changes> {
  authorize(actor, 'source.sync', tenant)
  return (await currentLink({ tenant, name })).sync(actor)
}
