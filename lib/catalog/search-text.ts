import type { Change } from '@/lib/audit/change'
import { upsertRows } from '@/lib/db/write-rows'
import type { Definition } from '@/lib/definition/definition'
import { keyOf, loadDefinitionsUnchecked } from './load-tools'
import { currentRevisions, type ToolRecord } from './tool-record'

/** What follows this is only in the older, live revision. No word of a search holds white space. */
const LIVE_PART = '\f'

/** Search covers a live revision too, so that a harmless patch cannot hide it. */
export async function saveSearchText(
  { db }: Change,
  entries: { tool: ToolRecord; definition: Definition }[],
): Promise<void> {
  const liveKeys = (tool: ToolRecord) =>
    tool.liveHash && tool.liveHash !== tool.hash ? [{ toolId: tool.id, hash: tool.liveHash }] : []
  const live = await loadDefinitionsUnchecked(
    db,
    entries.flatMap(({ tool }) => liveKeys(tool)),
  )
  const rows = entries.map(({ tool, definition }) => {
    const older = liveKeys(tool).flatMap((key) => live.get(keyOf(key)) ?? [])
    const own = new Set([...partsOf(definition), older.length > 0 ? null : tool.servedName])
    const rest = older.map((each) => partsOf(each).filter((part) => !own.has(part)))
    return { toolId: tool.id, text: [[...own], ...rest].map(textOf).join(LIVE_PART) }
  })
  await upsertRows(db, 'ToolText', ['toolId'], rows)
}

/** Drops the words of older revisions that are no longer live. */
export async function trimSearchText({ db }: Pick<Change, 'db'>, tools: ToolRecord[]): Promise<void> {
  const ids = tools
    .filter((tool) => tool.kind === 'stored' && tool.revisions > 1 && currentRevisions(tool).length === 1)
    .map(({ id }) => id)
  if (ids.length === 0) return
  await db.$executeRaw`
    UPDATE "ToolText" SET text = split_part(text, ${LIVE_PART}, 1)
    WHERE "toolId" = ANY(${ids}::text[]) AND strpos(text, ${LIVE_PART}) > 0`
}

function partsOf({ name, title, description, handlerFunction, annotationJustifications = {} }: Definition) {
  return [name, title, description, handlerFunction, ...Object.values(annotationJustifications)]
}

function textOf(parts: (string | null | undefined)[]): string {
  return parts.join('\n').toLowerCase().replaceAll('\0', '').replaceAll(LIVE_PART, '\n')
}
