import type { Change } from '@/lib/audit/change'
import { upsertRows } from '@/lib/db/write-rows'
import { loadPolicyUnchecked } from '@/lib/policy/load-policy'
import { riskOf } from './risk'
import { trimSearchText } from './search-text'
import { currentRevisions, type RevisionRecord, type ToolRecord } from './tool-record'

/** Stores tools that were changed in memory, with what is known of their current revisions and all that derives from it. */
export async function saveTools({ db, chain, version, now }: Change, tools: ToolRecord[]): Promise<void> {
  if (tools.length === 0) return
  const policy = await loadPolicyUnchecked(db, chain)
  const rows = tools.map((tool) => {
    tool.updatedAt = now
    const { newest: _newest, live: _live, approval, ...columns } = tool
    const risks = currentRevisions(tool).map((revision) => riskOf(tool, revision, policy))
    return {
      ...columns,
      version,
      approval: approval && JSON.stringify(approval),
      approvedAt: approval?.at ?? null,
      risks: JSON.stringify(risks),
    }
  })
  await upsertRows(db, 'Tool', ['id'], rows)
  await trimSearchText({ db }, tools)
  await saveJudgements(
    { db },
    tools.flatMap((tool) => currentRevisions(tool).map((revision) => ({ toolId: tool.id, revision }))),
  )
}

export async function saveJudgements(
  { db }: Pick<Change, 'db'>,
  entries: { toolId: string; revision: RevisionRecord }[],
): Promise<void> {
  const rows = entries.map(
    ({ toolId, revision: { hash, judgeVersion, report, standing, loweredRadius, waivedRules } }) => ({
      toolId,
      hash,
      judgeVersion,
      standing,
      loweredRadius,
      report: JSON.stringify(report),
      waivedRules: JSON.stringify(waivedRules),
    }),
  )
  await upsertRows(db, 'Judgement', ['toolId', 'hash'], rows)
}
