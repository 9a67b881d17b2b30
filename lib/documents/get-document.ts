import { sql } from '@/lib/db/db'
import { shared } from '@/lib/runtime/shared'
import type { Place, StoredDocument } from './document'
import { selectDocuments } from './document-queries'

type Wanted = Place & { tenant: string; resolve(found: StoredDocument | null): void; reject(error: unknown): void }

const BATCH = 64

const reads = shared('document-reads', () => ({ waiting: [] as Wanted[], busy: false }))

/** Reads that arrive while one is under way share the next round trip, so none gets an answer older than itself. */
export function getDocumentUnchecked(tenant: string, place: Place): Promise<StoredDocument | null> {
  return new Promise((resolve, reject) => {
    reads.waiting.push({ ...place, tenant, resolve, reject })
    if (reads.busy) return
    reads.busy = true
    setImmediate(drain)
  })
}

async function drain(): Promise<void> {
  while (reads.waiting.length > 0) {
    const batch = reads.waiting.splice(0, BATCH)
    try {
      const found = await selectDocuments((text, values) => sql(text, values, 'get-documents'), batch, true)
      for (const [index, { resolve }] of batch.entries()) resolve(found[index] ?? null)
    } catch (error) {
      for (const { reject } of batch) reject(error)
    }
  }
  reads.busy = false
}
