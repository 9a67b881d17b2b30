import { system } from '@/lib/access/actor'
import { JUDGE_VERSION } from '@/lib/analysis/judge'
import type { Report } from '@/lib/analysis/report'
import { change } from '@/lib/audit/change'
import { keyOf, loadDefinitionsUnchecked, loadToolsUnchecked } from '@/lib/catalog/load-tools'
import { saveTools } from '@/lib/catalog/save-tools'
import { currentRevisions, type ToolRecord } from '@/lib/catalog/tool-record'
import { db, sql } from '@/lib/db/db'
import type { Definition } from '@/lib/definition/definition'
import { judgeEach } from '@/lib/judging/judge-each'
import { loadPolicyUnchecked } from '@/lib/policy/load-policy'
import { quarantineLapsed } from '@/lib/policy/quarantine-lapsed'
import type { Rest } from '@/lib/server/service'

const BATCH = 50

/** Judges again the current revisions that an older analyser or older rules judged, live tools first. */
export async function rejudgeTools(rest?: Rest): Promise<void> {
  const tenants = await sql<{ tenant: string; ids: string[] }>(
    `SELECT tenant, array_agg(id ORDER BY "liveHash" IS NULL) AS ids FROM "Judgement" j
     JOIN "Tool" t ON id = "toolId" AND j.hash IN (t.hash, "liveHash") WHERE "judgeVersion" < $1 GROUP BY tenant`,
    [JUDGE_VERSION],
  )
  for (const { tenant, ids } of tenants) {
    for (let at = 0; at < ids.length; at += BATCH) {
      await rejudge(tenant, ids.slice(at, at + BATCH))
      await rest?.()
    }
  }
}

const outdatedIn = (tools: ToolRecord[]) =>
  tools.flatMap((tool) =>
    currentRevisions(tool)
      .filter(({ judgeVersion }) => judgeVersion < JUDGE_VERSION)
      .map((revision) => {
        const key = { toolId: tool.id, hash: revision.hash }
        return { tool, revision, key, subject: `${keyOf(key)} ${tool.servedName}` }
      }),
  )

/** Judges before it takes the tenant's lock. What changes in between is left for the next run. */
async function rejudge(tenant: string, ids: string[]): Promise<void> {
  const outdated = outdatedIn(await loadToolsUnchecked(db(), { id: { in: ids } }))
  const definitions = await loadDefinitionsUnchecked(
    db(),
    outdated.map(({ key }) => key),
  )
  const cases = outdated.map(({ tool, key, subject }) => ({
    subject,
    definition: definitions.get(keyOf(key)) as Definition,
    servedName: tool.servedName,
  }))
  const reports = new Map<string, Report>()
  for await (const [{ subject }, report] of judgeEach(cases)) reports.set(subject, report)
  await change(system('analyser'), tenant, async (current) => {
    const tools = await loadToolsUnchecked(current.db, { id: { in: ids } })
    let revisions = 0
    for (const { revision, subject } of outdatedIn(tools)) {
      const report = reports.get(subject)
      if (!report) continue
      // This finding is about other tools, so the definition alone cannot make it again.
      report.findings.push(...revision.report.findings.filter(({ rule }) => rule === 'too-alike'))
      Object.assign(revision, { report, judgeVersion: JUDGE_VERSION })
      revisions++
    }
    if (revisions === 0) return
    current.record({ type: 'tools.rejudged', revisions, judgeVersion: JUDGE_VERSION })
    await saveTools(current, tools)
    await quarantineLapsed(current, tools, await loadPolicyUnchecked(current.db, tenant))
  })
}
