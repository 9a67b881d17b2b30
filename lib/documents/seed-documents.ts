import type { Change } from '@/lib/audit/change'
import type { JsonObject } from '@/lib/definition/definition'
import { escaped, keyOf, termsOf } from './document'
import { writeDocumentsUnchecked } from './write-documents'

/** Puts documents into the change's tenant, in place of any with the same id. The caller records the event. */
export async function seedDocuments(
  { db, chain: tenant }: Change,
  collections: Record<string, (JsonObject & { id: string | number })[]>,
): Promise<void> {
  const put = Object.entries(collections).flatMap(([collection, documents]) =>
    documents.map((document) => ({
      collection: escaped(collection),
      key: keyOf(document.id),
      body: JSON.stringify(document),
      terms: termsOf(tenant, collection, document),
    })),
  )
  await writeDocumentsUnchecked((text, values = []) => db.$queryRawUnsafe(text, ...values), tenant, {
    dropped: [],
    removed: [],
    put,
  })
}
