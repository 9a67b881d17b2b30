import type { Actor } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { type Change, change } from '@/lib/audit/change'
import { loadToolsUnchecked } from '@/lib/catalog/load-tools'
import { retireTools } from '@/lib/catalog/withdraw-tools'
import { notFound } from '@/lib/runtime/app-error'
import { applyListingUnchecked } from './changes/apply-listing'
import { dropLink } from './upstreams/links'

/** Retires a source's tools and forgets its secrets. The tools' history stays. */
export async function removeSource(actor: Actor, tenant: string, name: string): Promise<void> {
  authorize(actor, 'administer', tenant)
  // The upstream goes with the first batch, so that no sync brings tools back meanwhile.
  const guard = async ({ db }: Change) => {
    if ((await db.source.count({ where: { tenant, name } })) === 0) throw notFound('source')
    await db.upstream.deleteMany({ where: { tenant, name } })
  }
  const finish = async (current: Change, removed: number) => {
    // A list never retires a stored tool by leaving it out.
    const stored = await loadToolsUnchecked(current.db, { tenant, source: name, status: { not: 'retired' } })
    await retireTools(current, stored)
    await current.db.source.delete({ where: { tenant_name: { tenant, name } } })
    current.record({ type: 'source.removed', source: name, retired: removed + stored.length })
  }

  const { changeSetId } = await applyListingUnchecked(actor, {
    tenant,
    source: name,
    complete: true,
    entries: () => [],
    guard,
    finish: (current, { removed }) => finish(current, removed),
  })
  if (changeSetId === null) await change(actor, tenant, (current) => guard(current).then(() => finish(current, 0)))
  await dropLink(tenant, name)
}
