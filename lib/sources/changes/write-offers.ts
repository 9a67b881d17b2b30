import { personOf } from '@/lib/access/actor'
import type { Change } from '@/lib/audit/change'
import { keyOf, loadDefinitionsUnchecked, loadToolsUnchecked } from '@/lib/catalog/load-tools'
import { nameTaken } from '@/lib/catalog/name-holders'
import type { Prepared } from '@/lib/catalog/prepare-revision'
import { type Proposal, reviseTools } from '@/lib/catalog/revise-tools'
import { saveTools } from '@/lib/catalog/save-tools'
import { about, type ToolRecord } from '@/lib/catalog/tool-record'
import { changedFields, type Field } from '@/lib/definition/changed-fields'
import type { Definition } from '@/lib/definition/definition'
import type { Refusal } from '@/lib/definition/read-foreign-tool'
import { NameClaims } from './name-claims'
import { type Offer, retiredId } from './plan-changes'

export type Outcome = 'added' | 'changed' | 'removed' | 'refused'
export type Written = { tool: ToolRecord; outcome: Outcome | 'unchanged'; fields: Field[] }

/** An offer that was judged under its wanted name. `held` judges it again, should another tool have that name. */
export type Judged = { offer: Offer; prepared: Prepared; held(): Prepared }

/** Stores one batch. Names and earlier states are read again here, under the lock. */
export async function writeOffers(
  change: Change,
  source: string,
  batch: Judged[],
): Promise<{ written: Written[]; refused: Refusal[] }> {
  const { db, chain, actor } = change
  const names = await NameClaims.load(
    db,
    chain,
    batch.flatMap(({ offer }) => offer.wantedName ?? []),
  )
  const idOf = (offer: Offer) => offer.toolId ?? retiredId(offer, names)
  const ids = batch.flatMap(({ offer }) => idOf(offer) ?? [])
  const loaded = ids.length === 0 ? [] : await loadToolsUnchecked(db, { id: { in: ids } })
  const tools = new Map<string | undefined, ToolRecord>(loaded.map((tool) => [tool.id, tool]))
  const earlier = await loadDefinitionsUnchecked(
    db,
    loaded.map(({ id, hash }) => ({ toolId: id, hash })),
  )

  const refused: Refusal[] = []
  const renamed: ToolRecord[] = []
  const proposals = batch.flatMap(({ offer, prepared: asWanted, held }): (Proposal & { before?: Definition })[] => {
    const { kind, wantedName, definition } = offer
    const tool = tools.get(idOf(offer))
    const servedName = wantedName !== null && names.claim(wantedName, tool?.id) ? wantedName : null
    const takenUp = tool && tool.source !== source
    if (kind === 'stored' && (servedName === null || (takenUp && tool.status !== 'retired'))) {
      refused.push({ name: definition.name, reason: nameTaken(definition.name).message })
      return []
    }
    const prepared = servedName === wantedName ? asWanted : held()
    if (!tool) return [{ prepared, tool: { kind, source, servedName } }]

    if (takenUp) Object.assign(tool, { source, ownerId: personOf(actor)?.id ?? null })
    if (kind === 'upstream' && tool.servedName !== servedName) {
      tool.servedName = servedName
      if (offer.outcome === 'unchanged') {
        tool.newest.report = prepared.report
        change.record({ type: 'tool.named', ...about(tool), servedName })
        renamed.push(tool)
      }
    }
    return [{ prepared, tool, before: earlier.get(keyOf({ toolId: tool.id, hash: tool.hash })) }]
  })

  await saveTools(change, renamed)
  const written = (await reviseTools(change, proposals)).map(({ tool, outcome }, index) => {
    const { before, prepared } = proposals[index] as (typeof proposals)[number]
    return { tool, outcome, fields: before && outcome === 'changed' ? changedFields(before, prepared.definition) : [] }
  })
  return { written, refused }
}
