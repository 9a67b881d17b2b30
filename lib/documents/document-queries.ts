import type { RunSql } from '@/lib/db/db'
import { DOCUMENT_LIMITS, type Place, type Query, type StoredDocument } from './document'

/** `body` is null past the limit of bytes. */
export type FoundDocument = Omit<StoredDocument, 'body'> & { body: string | null }

/** In the order asked, with null where there is none. */
export async function selectDocuments(
  run: RunSql,
  places: (Place & { tenant: string })[],
  bodies: boolean,
): Promise<(StoredDocument | null)[]> {
  // Asks for the next key in order, which only the primary key can give. Asked for an equal one, a planner that
  // believes the collection to be small walks all of it by the index of insertion order.
  const rows = await run<StoredDocument & { n: number }>(
    `SELECT n::int, key, seq::float8, digest, ${bodies ? 'body' : `'' AS body`}
     FROM unnest($1::text[], $2::text[], $3::text[]) WITH ORDINALITY AS wanted(t, c, k, n),
     LATERAL (SELECT * FROM "Document" WHERE (tenant, collection, key) >= (t, c, k) ORDER BY tenant, collection, key LIMIT 1) d
     WHERE tenant = t AND collection = c AND key = k`,
    [places.map(({ tenant }) => tenant), places.map(({ collection }) => collection), places.map(({ key }) => key)],
    bodies ? 'get-documents' : 'get-digests',
  )
  const found = new Map(rows.map(({ n, ...document }) => [n - 1, document]))
  return places.map((_, index) => found.get(index) ?? null)
}

function matching(tenant: string, { collection, terms, except }: Query): { from: string; values: unknown[] } {
  // The fence makes the planner use the index of terms, and never walk a big collection in the hope of an early match.
  const table = terms.length > 0 ? '(SELECT * FROM "Document" WHERE terms @> $4::text[] OFFSET 0)' : '"Document"'
  return {
    from: `FROM ${table} d WHERE tenant = $1 AND collection = $2 AND key <> ALL($3::text[])`,
    values: [tenant, collection, except, ...(terms.length > 0 ? [terms] : [])],
  }
}

export async function selectMatches(
  run: RunSql,
  tenant: string,
  query: Query & { limit: number },
  bodies: boolean,
): Promise<FoundDocument[]> {
  const { from, values } = matching(tenant, query)
  const body = `CASE WHEN sum(octet_length(body)) OVER (ORDER BY seq) <= ${DOCUMENT_LIMITS.foundBytes} THEN body END`
  return run<FoundDocument>(
    `SELECT key, seq::float8, digest, ${bodies ? body : 'NULL::text'} AS body
     FROM (SELECT key, seq, digest, body ${from} ORDER BY seq LIMIT $${values.length + 1}::int) found ORDER BY found.seq`,
    [...values, query.limit],
  )
}

export async function countMatches(run: RunSql, tenant: string, query: Query): Promise<number> {
  const { from, values } = matching(tenant, query)
  const [{ count }] = (await run(`SELECT count(*)::int AS count ${from}`, values)) as [{ count: number }]
  return count
}
