import { SharedTrips } from '@/lib/db/shared-trips'
import { shared } from '@/lib/runtime/shared'
import type { Place, StoredDocument } from './document'
import { selectDocuments } from './document-queries'

const DOCUMENTS_AT_ONCE = 64

const reads = shared(
  'document-reads',
  () =>
    new SharedTrips<Place & { tenant: string }, StoredDocument | null>(
      (run, places) => selectDocuments(run, places, true),
      () => 1 / DOCUMENTS_AT_ONCE,
    ),
)

export function getDocumentUnchecked(tenant: string, place: Place): Promise<StoredDocument | null> {
  return reads.ask({ ...place, tenant })
}
