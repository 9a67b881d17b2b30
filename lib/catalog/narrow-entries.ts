import type { Actor } from '@/lib/access/actor'
import { sql } from '@/lib/db/db'
import { ageOf, IDLE_DAYS } from './ages'
import type { ToolQuery } from './filters'
import { findAwaitingOthersUnchecked } from './find-awaiting-others'
import type { Entry, TenantIndex } from './index/catalog-index'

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
  const found = await Promise.all(searches.map(holdsWords))
  if (found.length > 0) tests.push((entry) => found.some((test) => test(entry)))
  if (waited) tests.push(({ status, waiting }) => status === 'quarantined' && ageOf(now - waiting) === waited)
  if (idle) tests.push(await isIdleUnchecked([...indexes.keys()]))
  const signed = forMe && actor.kind === 'person' ? await findAwaitingOthersUnchecked(indexes, actor.id) : undefined
  if (signed?.size) tests.push(({ id }) => !signed.has(id))
  return [...indexes.values()].map(({ entries }) =>
    tests.length === 0 ? entries.values() : [...entries.values()].filter((entry) => tests.every((test) => test(entry))),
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

async function holdsWords(words: string[]): Promise<Test> {
  const ids = await selectIds(
    `"ToolText" WHERE ${words.map((_, at) => `text LIKE $${at + 1}`).join(' AND ')}`,
    words.map((word) => `%${word.replace(/[\\%_]/g, '\\$&')}%`),
  )
  return ({ id }) => ids.has(id)
}

export async function isIdleUnchecked(tenants: string[]): Promise<Test> {
  const called = await selectIds(
    `(SELECT DISTINCT "toolId" FROM "CallCount" WHERE tenant = ANY($1) AND calls > 0 AND day > current_date - ${IDLE_DAYS}) AS called`,
    [tenants],
  )
  return ({ id, serving }) => serving && !called.has(id)
}

/** As one text, because the driver's cost is by the row. */
async function selectIds(from: string, values: unknown[]): Promise<Set<string>> {
  const [row] = await sql<{ ids: string | null }>(`SELECT string_agg("toolId", ' ') AS ids FROM ${from}`, values)
  return new Set(row?.ids?.split(' '))
}
