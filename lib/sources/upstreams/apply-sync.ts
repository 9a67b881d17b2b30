import type { Actor } from '@/lib/access/actor'
import { publicError } from '@/lib/api/problem'
import { readForeignTool } from '@/lib/definition/read-foreign-tool'
import { AppError } from '@/lib/runtime/app-error'
import { mapYielding } from '@/lib/runtime/map-yielding'
import { applyListingUnchecked } from '@/lib/sources/changes/apply-listing'
import type { Changes } from '@/lib/sources/changes/changes'
import { noteFailure, noteGoodSync } from './health'
import type { Listed } from './line'
import { servedName } from './served-name'
import { addressOf, type Upstream } from './upstream'

/** Brings the catalog in line with what `list` fetches, and notes how that went. */
export async function applySyncUnchecked(
  actor: Actor,
  upstream: Upstream,
  list: () => Promise<Listed>,
  isAbandoned: () => boolean,
): Promise<Changes> {
  const { tenant, name, revision, prefix } = upstream
  const address = addressOf(upstream)
  let protocol = ''
  try {
    const changes = await applyListingUnchecked(actor, {
      tenant,
      source: name,
      complete: true,
      servedName: (tool) => servedName(prefix, tool),
      async entries() {
        const { tools, connection } = await list()
        protocol = connection.protocol
        return mapYielding(tools, (tool, position) => readForeignTool(tool, position, address))
      },
      async guard({ db }) {
        if ((await db.upstream.count({ where: { tenant, name, revision } })) === 0)
          throw new AppError('conflict', 'The upstream was removed or given new settings during the sync.')
      },
      finish: ({ record }, summary) => void record({ type: 'upstream.synced', ...summary }),
    })
    await noteGoodSync(actor, upstream, protocol)
    return changes
  } catch (error) {
    const failure = publicError(error)
    if (!isAbandoned()) await noteFailure(upstream, failure.message)
    throw failure
  }
}
