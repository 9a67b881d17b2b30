import { DOCUMENT_LIMITS, type Place, type Query, type StoredDocument } from './document'

/** Runs SQL, on the pool while a handler reads and in the transaction when its reads are checked again. */
export type RunSql = (text: string, values: unknown[]) => Promise<unknown[]>

/** `body` is null past the limit of bytes. */
export type FoundDocument = Omit<StoredDocument, 'body'> & { body: string | null }

/** In the order asked, with null where there is none. */
export async function selectDocuments(
  run: RunSql,
  places: (Place & { tenant: string })[],
  bodies: boolean,
): Promise<(StoredDocument | null)[]> {
  // The subquery's LIMIT keeps it a lookup by key, whatever the planner believes of the table.
  const rows = (await run(
    `SELECT n::int, d.* FROM unnest($1::text[], $2::text[], $3::text[]) WITH ORDINALITY AS wanted(t, c, k, n),
     LATERAL (SELECT key, seq::float8, digest, ${bodies ? 'body' : `'' AS body`} FROM "Document"
              WHERE tenant = t AND collection = c AND key = k LIMIT 1) d`,
    [places.map(({ tenant }) => tenant), places.map(({ collection }) => collection), places.map(({ key }) => key)],
  )) as (StoredDocument & { n: number })[]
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
  return (await run(
    `SELECT key, seq::float8, digest, ${bodies ? body : 'NULL::text'} AS body
     FROM (SELECT key, seq, digest, body ${from} ORDER BY seq LIMIT $${values.length + 1}::int) found ORDER BY found.seq`,
    [...values, query.limit],
  )) as FoundDocument[]
}

export async function countMatches(run: RunSql, tenant: string, query: Query): Promise<number> {
  const { from, values } = matching(tenant, query)
  const [{ count }] = (await run(`SELECT count(*)::int AS count ${from}`, values)) as [{ count: number }]
  return count
}
