import { z } from 'zod'
import { type Actor, personOf } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import type { Entry } from '@/lib/definition/read-foreign-tool'
import { parseInput } from '@/lib/runtime/parse-input'
import { type Applied, applyListingUnchecked } from '@/lib/sources/changes/apply-listing'
import { findUnapprovedUnchecked, type Unapproved } from './find-unapproved'
import { authorizeSource, openImport, type Upload } from './open-import'

export type Imported = Applied & { unapproved?: Unapproved[] }

const parking = z.object({ park: z.array(z.string(), 'Give a JSON array of tool names.').default([]) })

/** Imports a file into a source, which its first import makes. */
export async function importFile(actor: Actor, tenant: string, input: unknown, upload: Upload): Promise<Imported> {
  const { query, sha256, listing, ...opened } = await openImport(actor, tenant, input, upload)
  const park = new Set(parseInput(parking, opened).park)
  if (park.size > 0) authorize(actor, 'review.decide', tenant)

  let entries: Entry[] = []
  const applied = await applyListingUnchecked(actor, {
    ...listing,
    park,
    async entries() {
      entries = await listing.entries()
      return entries
    },
    async guard({ db }) {
      if (await authorizeSource(db, actor, tenant, query.source)) return
      await db.source.create({ data: { tenant, name: query.source, kind: 'import', ownerId: personOf(actor)?.id } })
    },
    finish({ record }, summary) {
      record({ type: 'source.imported', ...summary, sha256 })
    },
  })
  if (query.approvals !== 'true') return applied
  return { ...applied, unapproved: await findUnapprovedUnchecked(listing, entries, applied.refused) }
}
