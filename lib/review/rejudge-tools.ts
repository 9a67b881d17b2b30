import { system } from '@/lib/access/actor'
import { JUDGE_VERSION, judge } from '@/lib/analysis/judge'
import { change } from '@/lib/audit/change'
import { keyOf, loadDefinitionsUnchecked, loadToolsUnchecked } from '@/lib/catalog/load-tools'
import { saveTools } from '@/lib/catalog/save-tools'
import { currentRevisions } from '@/lib/catalog/tool-record'
import { sql } from '@/lib/db/db'
import type { Definition } from '@/lib/definition/definition'
import { loadPolicyUnchecked } from '@/lib/policy/load-policy'
import { quarantineLapsed } from '@/lib/policy/quarantine-lapsed'

const BATCH = 100

/** Judges again the current revisions that an older analyser or older rules judged, live tools first. */
export async function rejudgeTools(): Promise<void> {
  const tenants = await sql<{ tenant: string; ids: string[] }>(
    `SELECT tenant, array_agg(id ORDER BY "liveHash" IS NULL) AS ids FROM "Judgement" j
     JOIN "Tool" t ON id = "toolId" AND j.hash IN (t.hash, "liveHash") WHERE "judgeVersion" < $1 GROUP BY tenant`,
    [JUDGE_VERSION],
  )
  for (const { tenant, ids } of tenants) {
    for (let at = 0; at < ids.length; at += BATCH) await rejudge(tenant, ids.slice(at, at + BATCH))
  }
}

function rejudge(tenant: string, ids: string[]): Promise<void> {
  return change(system('analyser'), tenant, async (current) => {
    const tools = await loadToolsUnchecked(current.db, { id: { in: ids } })
    const outdated = tools.flatMap((tool) =>
      currentRevisions(tool).flatMap((revision) =>
        revision.judgeVersion < JUDGE_VERSION
          ? [{ tool, revision, key: { toolId: tool.id, hash: revision.hash } }]
          : [],
      ),
    )
    if (outdated.length === 0) return
    const definitions = await loadDefinitionsUnchecked(
      current.db,
      outdated.map(({ key }) => key),
    )
    for (const { tool, revision, key } of outdated) {
      // This finding is about other tools, so the definition alone cannot make it again.
      const alike = revision.report.findings.filter(({ rule }) => rule === 'too-alike')
      revision.report = judge(definitions.get(keyOf(key)) as Definition, tool.servedName)
      revision.report.findings.push(...alike)
      revision.judgeVersion = JUDGE_VERSION
    }
    current.record({ type: 'tools.rejudged', revisions: outdated.length, judgeVersion: JUDGE_VERSION })
    await saveTools(current, tools)
    await quarantineLapsed(current, tools, await loadPolicyUnchecked(current.db, tenant))
  })
}
