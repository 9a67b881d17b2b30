import type { Actor } from '@/lib/access/actor'
import { sql } from '@/lib/db/db'
import { ageOf, IDLE_DAYS } from './ages'
import type { ToolQuery } from './filters'
import { findAwaitingOthersUnchecked } from './find-awaiting-others'
import { byId, type Entry, type TenantIndex } from './index/catalog-index'

type Test = (entry: Entry) => boolean

/** Applies the parts of a query that the index cannot answer, and that have no facet: text, waiting time, use and approver. */
export async function narrowEntries(
  actor: Actor,
  indexes: Map<string, TenantIndex>,
  { q, waited, idle, forMe }: ToolQuery,
): Promise<Iterable<Entry>[]> {
  const now = Date.now() / 1000
  const searches = [q ?? []]
    .flat()
    .map(wordsOf)
    .filter((words) => words.length > 0)
  const tests: Test[] = []
  if (waited) tests.push(({ status, waiting }) => status === 'quarantined' && ageOf(now - waiting) === waited)
  if (idle) tests.push(await isIdleUnchecked([...indexes.keys()]))
  const signed = forMe && actor.kind === 'person' ? await findAwaitingOthersUnchecked(indexes, actor.id) : undefined
  if (signed?.size) tests.push(({ id }) => !signed.has(id))
  const groups =
    searches.length > 0
      ? [await search(searches, indexes)]
      : [...indexes.values()].map(({ entries }) => entries.values())
  return groups.map((group) =>
    tests.length === 0 ? group : [...group].filter((entry) => tests.every((test) => test(entry))),
  )
}

function wordsOf(search: string): string[] {
  return [
    ...new Set(
      search
        .toLowerCase()
        .toWellFormed()
        .match(/[^\s\0]+/g),
    ),
  ]
}

/** The tools of these tenants that hold all the words of any one search. */
async function search(searches: string[][], indexes: Map<string, TenantIndex>): Promise<Entry[]> {
  const patterns: string[] = []
  const holds = (word: string) => `text LIKE $${patterns.push(`%${word.replace(/[\\%_]/g, '\\$&')}%`)}`
  const ids = await selectIds(
    `"ToolText" WHERE ${searches.map((words) => words.map(holds).join(' AND ')).join(' OR ')}`,
    patterns,
  )
  return ids
    .map((id) => byId.get(id))
    .filter((entry): entry is Entry => entry !== undefined && indexes.has(entry.tenant))
}

export async function isIdleUnchecked(tenants: string[]): Promise<Test> {
  const ids = await selectIds(
    `(SELECT DISTINCT "toolId" FROM "CallCount" WHERE tenant = ANY($1) AND calls > 0 AND day > current_date - ${IDLE_DAYS}) AS called`,
    [tenants],
  )
  const called = new Set(ids)
  return ({ id, serving }) => serving && !called.has(id)
}

/** As one text, because the driver's cost is by the row. */
async function selectIds(from: string, values: unknown[]): Promise<string[]> {
  const [row] = await sql<{ ids: string | null }>(`SELECT string_agg("toolId", ' ') AS ids FROM ${from}`, values)
  return row?.ids?.split(' ') ?? []
}
