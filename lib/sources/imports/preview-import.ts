import type { Actor } from '@/lib/access/actor'
import { type Preview, previewListingUnchecked } from '@/lib/sources/changes/preview-listing'
import { openImport, type Upload } from './open-import'

/** What importing the file would change. Nothing is stored. */
export async function previewImport(actor: Actor, tenant: string, input: unknown, upload: Upload): Promise<Preview> {
  return previewListingUnchecked((await openImport(actor, tenant, input, upload)).listing)
}
