import { randomUUID } from 'node:crypto'
import { personOf } from '@/lib/access/actor'
import { JUDGE_VERSION } from '@/lib/analysis/judge'
import type { Change } from '@/lib/audit/change'
import { eventActor } from '@/lib/audit/event'
import { insertRows } from '@/lib/db/write-rows'
import type { Definition } from '@/lib/definition/definition'
import { keyOf, loadRevisionsUnchecked } from './load-tools'
import type { Prepared } from './prepare-revision'
import { saveTools } from './save-tools'
import { saveSearchText } from './search-text'
import { about, applyEvent, type RevisionRecord, type ToolRecord } from './tool-record'
import { nextState } from './tool-state'

export type NewTool = Pick<ToolRecord, 'kind' | 'source' | 'servedName'>

/** A definition for a tool that was loaded in this change, or for a new one. */
export type Proposal = { prepared: Prepared; tool: ToolRecord | NewTool }

export type Revised = { tool: ToolRecord; outcome: 'added' | 'changed' | 'unchanged' }

/** The one way in which a definition enters the catalog: by creation, patch, import or sync. The caller has checked access and names. */
export async function reviseTools(change: Change, proposals: Proposal[], { direct = false } = {}): Promise<Revised[]> {
  const { db, now, record } = change
  const isNews = ({ tool, prepared }: Proposal) =>
    !('id' in tool) || tool.hash !== prepared.hash || tool.status === 'retired'
  const keys = proposals
    .filter(isNews)
    .flatMap(({ tool, prepared }) => ('id' in tool ? [{ toolId: tool.id, hash: prepared.hash }] : []))
  const earlier = await loadRevisionsUnchecked(db, keys)
  const made: { tool: ToolRecord; definition: Definition }[] = []

  const results = proposals.map((proposal): Revised => {
    const { prepared, tool: given } = proposal
    if ('id' in given && !isNews(proposal)) return { tool: given, outcome: 'unchanged' }
    if (!('id' in given)) {
      const tool = newTool(change, given, prepared)
      made.push({ tool, definition: prepared.definition })
      record({ type: 'tool.created', ...about(tool), source: tool.source, direct, status: tool.status })
      return { tool, outcome: 'added' }
    }

    const tool = given
    const { hash: previousHash, liveHash: previousLiveHash, status: previousStatus } = tool
    const known = earlier.get(keyOf({ toolId: tool.id, hash: prepared.hash }))
    if (!known) made.push({ tool, definition: prepared.definition })
    tool.newest = known
      ? { ...known, report: prepared.report, judgeVersion: JUDGE_VERSION }
      : newRevision(change, tool, prepared, ++tool.revisions)
    tool.name = prepared.definition.name
    applyEvent(tool, { type: 'revise', hash: prepared.hash, standing: tool.newest.standing }, now)
    record({
      type: 'tool.revised',
      ...about(tool),
      source: tool.source,
      direct,
      status: tool.status,
      previousHash,
      previousLiveHash,
      liveHash: tool.liveHash,
    })
    return { tool, outcome: previousStatus === 'retired' ? 'added' : 'changed' }
  })

  await insertRows(
    db,
    'Revision',
    made.map(({ tool: { id, newest }, definition }) => ({
      toolId: id,
      hash: newest.hash,
      number: newest.number,
      definition: JSON.stringify(definition),
      allowed: JSON.stringify(newest.allowed),
      author: newest.author && JSON.stringify(newest.author),
      authorId: newest.author?.id,
      createdAt: now,
    })),
  )
  const touched = results.flatMap(({ tool, outcome }, index) =>
    outcome === 'unchanged' ? [] : [{ tool, definition: (proposals[index] as Proposal).prepared.definition }],
  )
  await saveTools(
    change,
    touched.map(({ tool }) => tool),
  )
  await saveSearchText(change, touched)
  return results
}

function newRevision(
  { actor, now }: Change,
  { kind }: NewTool,
  { hash, report, allowed }: Prepared,
  number: number,
): RevisionRecord {
  // Only a handler has an author: a definition from a file or an upstream is someone else's work.
  const author = kind === 'stored' && actor.kind !== 'system' ? eventActor(actor) : null
  return {
    hash,
    number,
    allowed,
    report,
    author,
    createdAt: now,
    judgeVersion: JUDGE_VERSION,
    standing: null,
    loweredRadius: null,
    waivedRules: [],
  }
}

function newTool(change: Change, { kind, source, servedName }: NewTool, prepared: Prepared): ToolRecord {
  return {
    ...nextState(kind, null, { type: 'revise', hash: prepared.hash, standing: null }),
    id: randomUUID(),
    tenant: change.chain,
    kind,
    source,
    name: prepared.definition.name,
    servedName,
    ownerId: personOf(change.actor)?.id ?? null,
    lastApprovedHash: null,
    reasonDetail: null,
    waitingSince: change.now,
    round: 1,
    revisions: 1,
    approval: null,
    raisedRadius: null,
    suspendedAt: null,
    createdAt: change.now,
    updatedAt: change.now,
    newest: newRevision(change, { kind, source, servedName }, prepared, 1),
    live: null,
  }
}
