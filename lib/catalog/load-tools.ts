import type { Db } from '@/lib/db/db'
import type { Prisma } from '@/lib/db/generated/client'
import type { Definition } from '@/lib/definition/definition'
import type { RevisionRecord, ToolRecord } from './tool-record'

export type RevisionKey = { toolId: string; hash: string }

export const keyOf = ({ toolId, hash }: RevisionKey): string => `${toolId} ${hash}`

export async function loadToolsUnchecked(db: Db, where: Prisma.ToolWhereInput, take?: number): Promise<ToolRecord[]> {
  const rows = await db.tool.findMany({ where, take, omit: { risks: true, version: true, approvedAt: true } })
  const revisions = await loadRevisionsUnchecked(
    db,
    rows.flatMap(({ id, hash, liveHash }) =>
      [...new Set([hash, liveHash ?? hash])].map((each) => ({ toolId: id, hash: each })),
    ),
  )
  return rows.map(
    (row) =>
      ({
        ...row,
        approval: row.approval && JSON.parse(row.approval),
        newest: revisions.get(keyOf({ toolId: row.id, hash: row.hash })),
        live: (row.liveHash && revisions.get(keyOf({ toolId: row.id, hash: row.liveHash }))) ?? null,
      }) as ToolRecord,
  )
}

type RevisionRow = RevisionKey &
  Omit<RevisionRecord, 'allowed' | 'author' | 'report' | 'waivedRules'> &
  Record<'allowed' | 'report' | 'waivedRules', string> & { author: string | null }

/** By `keyOf`. */
export async function loadRevisionsUnchecked(db: Db, keys: RevisionKey[]): Promise<Map<string, RevisionRecord>> {
  if (keys.length === 0) return new Map()
  const rows = await db.$queryRaw<RevisionRow[]>`
    SELECT "toolId", hash, number, allowed, author, "createdAt", "judgeVersion", report, standing, "loweredRadius", "waivedRules"
    FROM json_to_recordset(${JSON.stringify(keys)}::json) AS wanted("toolId" text, hash text)
    JOIN "Revision" USING ("toolId", hash) JOIN "Judgement" USING ("toolId", hash)`
  return new Map(
    rows.map(({ toolId, allowed, author, report, waivedRules, ...row }) => [
      keyOf({ toolId, hash: row.hash }),
      {
        ...row,
        allowed: JSON.parse(allowed),
        author: JSON.parse(author ?? 'null'),
        report: JSON.parse(report),
        waivedRules: JSON.parse(waivedRules),
      },
    ]),
  )
}

/** By `keyOf`. */
export async function loadDefinitionsUnchecked(db: Db, keys: RevisionKey[]): Promise<Map<string, Definition>> {
  if (keys.length === 0) return new Map()
  const rows = await db.$queryRaw<(RevisionKey & { definition: string })[]>`
    SELECT "toolId", hash, definition
    FROM json_to_recordset(${JSON.stringify(keys)}::json) AS wanted("toolId" text, hash text) JOIN "Revision" USING ("toolId", hash)`
  return new Map(rows.map((row) => [keyOf(row), JSON.parse(row.definition)]))
}

export async function loadDefinitionUnchecked(db: Db, toolId: string, hash: string): Promise<Definition> {
  const { definition } = await db.revision.findUniqueOrThrow({
    where: { toolId_hash: { toolId, hash } },
    select: { definition: true },
  })
  return JSON.parse(definition)
}
