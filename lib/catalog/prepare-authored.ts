import { Siblings } from '@/lib/analysis/findings/siblings'
import { sql } from '@/lib/db/db'
import type { Definition } from '@/lib/definition/definition'
import { readCreation } from '@/lib/definition/read-creation'
import { judgeOne } from '@/lib/judging/judge-each'
import { refusal } from '@/lib/runtime/parse-input'
import { type Prepared, prepareRevision } from './prepare-revision'

// The most recently changed only, so that creating a tool costs the same in any size of tenant.
const SIBLINGS = 200

/** A revision from creation arguments, or from a patch of `previous`, compared with the tenant's other stored tools. */
export async function prepareAuthored(tenant: string, input: unknown, previous?: Definition): Promise<Prepared> {
  const reading = readCreation(input, previous)
  if ('faults' in reading) throw refusal(reading.faults)
  const { name } = reading.definition
  const report = await judgeOne({ definition: reading.definition, servedName: name })

  const rows = await sql<{ name: string; report: string }>(
    `SELECT name, report FROM (
       SELECT id AS "toolId", hash, name FROM "Tool" WHERE tenant = $1 AND kind = 'stored' AND status <> 'retired' AND name <> $2
       ORDER BY version DESC LIMIT ${SIBLINGS}
     ) AS recent JOIN "Judgement" USING ("toolId", hash)`,
    [tenant, previous?.name ?? name],
  )
  const siblings = new Siblings(
    rows.map((row) => ({ name: row.name, description: JSON.parse(row.report).summary ?? undefined })),
  )
  return prepareRevision(
    reading.definition,
    siblings.compare({ name, description: report.summary ?? undefined }, report),
  )
}
