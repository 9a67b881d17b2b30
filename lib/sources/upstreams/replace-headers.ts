import { z } from 'zod'
import type { Actor } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { change } from '@/lib/audit/change'
import { AppError } from '@/lib/runtime/app-error'
import { parseInput } from '@/lib/runtime/parse-input'
import type { Changes } from '@/lib/sources/changes/changes'
import { requireInstanceAdmin } from './attach-upstream'
import { headersInput } from './endpoint'
import { adoptLink } from './links'
import { loadUpstreamUnchecked, settingsColumns } from './upstream'

export const replaceHeadersInput = z.strictObject({ headers: headersInput })

/** Replaces all of an upstream's headers, if it accepts the new ones. Approvals stand. */
export async function replaceHeaders(actor: Actor, tenant: string, name: string, input: unknown): Promise<Changes> {
  authorize(actor, 'administer', tenant)
  const old = await loadUpstreamUnchecked({ tenant, name })
  if ('server' in old.target) throw new AppError('invalid', 'This upstream takes its headers from the servers file.')
  if (old.private) requireInstanceAdmin(actor, 'change the headers of an upstream at a private address')
  const { headers } = parseInput(replaceHeadersInput, input)

  const upstream = { ...old, target: { ...old.target, headers } }
  const columns = settingsColumns(upstream)
  return adoptLink(actor, { ...upstream, revision: columns.revision }, () =>
    change(actor, tenant, async ({ db, record }) => {
      const { count } = await db.upstream.updateMany({ where: { tenant, name, revision: old.revision }, data: columns })
      if (count === 0) throw new AppError('conflict', 'The upstream was changed or removed meanwhile. Try again.')
      record({ type: 'upstream.headers-replaced', source: name, headers: Object.keys(headers) })
    }),
  )
}
