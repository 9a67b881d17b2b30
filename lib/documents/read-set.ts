import { type RunSql, sql } from '@/lib/db/db'
import { digestOf, type Place, type Query, type StoredDocument } from './document'
import { countMatches, type FoundDocument, selectDocuments, selectMatches } from './document-queries'
import { getDocumentUnchecked } from './get-document'

const fingerprint = (found: FoundDocument[]) => digestOf(found.map(({ digest }) => digest).join())

/** One call's reads of committed documents, each remembered with its answer, even an empty one. */
export class ReadSet {
  private readonly documents: (Place & { tenant: string; digest: string | undefined })[] = []
  private readonly queries = new Map<string, (run: RunSql) => Promise<boolean>>()

  constructor(private readonly tenant: string) {}

  async get(place: Place): Promise<StoredDocument | null> {
    const found = await getDocumentUnchecked(this.tenant, place)
    this.documents.push({ ...place, tenant: this.tenant, digest: found?.digest })
    return found
  }

  async find(query: Query & { limit: number }): Promise<FoundDocument[]> {
    const found = await selectMatches(sql, this.tenant, query, true)
    this.remember(query, fingerprint(found), async (run) =>
      fingerprint(await selectMatches(run, this.tenant, query, false)),
    )
    return found
  }

  async count(query: Query): Promise<number> {
    const count = await countMatches(sql, this.tenant, query)
    this.remember(query, count, (run) => countMatches(run, this.tenant, query))
    return count
  }

  /** Whether every read would get the same answer now. Only the tenant's lock keeps that true until the commit. */
  async stillHolds(run: RunSql): Promise<boolean> {
    const now = this.documents.length > 0 ? await selectDocuments(run, this.documents, false) : []
    if (this.documents.some(({ digest }, index) => digest !== now[index]?.digest)) return false
    for (const holds of this.queries.values()) if (!(await holds(run))) return false
    return true
  }

  private remember<T>(query: Query, answer: T, askAgain: (run: RunSql) => Promise<T>): void {
    this.queries.set(digestOf(JSON.stringify([query, answer])), async (run) => (await askAgain(run)) === answer)
  }
}
