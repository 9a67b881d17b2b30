import { z } from 'zod'
import type { Actor } from '@/lib/access/actor'
import { db } from '@/lib/db/db'
import { AppError } from '@/lib/runtime/app-error'
import { parseInput } from '@/lib/runtime/parse-input'
import { authorizeChain } from '../chain-access'
import type { Checkpoint } from '../checkpoints/checkpoint'
import { signHeads } from '../checkpoints/sign-heads'
import { pauseSubjects } from '../decisions'
import { loadStart } from '../prune/pruning'
import { periodFields } from '../search/event-filters'
import { type Alarm, findAlarms } from '../watch/find-alarms'
import { countCallsUnchecked, sumOf, type Tally } from './count-calls'
import { type Pause, replayDecisions, type Span } from './replay-decisions'

const DEFAULT_PERIOD_MS = 30 * 86_400_000

export const reportInput = z.strictObject(periodFields)

export type Callable = Span & { kind: string; source: string | null; pauses: Pause[]; calls: Tally }

export type EvidenceReport = {
  tenant: string
  from: string
  to: string
  /** The state of the log that the report was read from. Null if the log is broken. */
  checkpoint: Checkpoint | null
  alarms: Alarm[]
  /** Calls and refusals up to this event were pruned, and are not counted. */
  prunedThrough: number
  totals: { tools: number; approvals: number; calls: number; refusals: number }
  callable: Callable[]
  refusals: { toolId: string | null; tool: string | null; reasons: Tally }[]
}

/** What a tenant's tokens could call in a period, on whose word, and what they did call. By default, the last 30 days. */
export async function getEvidenceReport(actor: Actor, tenant: string, input: unknown): Promise<EvidenceReport> {
  await authorizeChain(actor, 'audit.read', tenant)
  const given = parseInput(reportInput, input)
  const checkpoint = (await signHeads(tenant)).get(tenant) ?? null
  const to = given.to ?? new Date(Date.now() + 1)
  const from = given.from ?? new Date(Number(to) - DEFAULT_PERIOD_MS)
  if (from >= to) throw new AppError('invalid', 'The period must start before it ends.')
  const period = { from: from.toISOString(), to: to.toISOString() }

  const through = checkpoint?.size ?? Number.MAX_SAFE_INTEGER
  const { spans, pauses } = await replayDecisions(tenant, through)
  const { calls, refusals } = await countCallsUnchecked(tenant, from, to, through)
  const rows = await db().tool.findMany({
    where: { tenant },
    select: { id: true, name: true, kind: true, source: true },
  })
  const tools = new Map(rows.map((row) => [row.id, row]))
  const inPeriod = ({ start, end }: Pause) => start.at < period.to && (!end || end.at >= period.from)

  const callable = spans.flatMap((span): Callable[] => {
    const { kind = 'unknown', source = null } = tools.get(span.toolId) ?? {}
    // An imported tool is approved for the record, and never served.
    if (kind === 'imported' || !(inPeriod(span) || calls.has(span.start.seq))) return []
    const during = ({ start, end }: Pause) =>
      (!span.end || start.seq < span.end.seq) && (!end || end.seq > span.start.seq)
    const own = pauseSubjects(span.toolId, source).flatMap((subject) => pauses.get(subject) ?? [])
    return [
      { ...span, kind, source, pauses: own.filter(during).filter(inPeriod), calls: calls.get(span.start.seq) ?? {} },
    ]
  })
  return {
    tenant,
    ...period,
    checkpoint,
    alarms: (await findAlarms(actor)).filter(({ chain }) => chain === tenant),
    prunedThrough: (await loadStart(tenant)).seq,
    totals: {
      tools: new Set(callable.map(({ toolId }) => toolId)).size,
      approvals: callable.length,
      calls: sumOf(calls.values()),
      refusals: sumOf(refusals.values()),
    },
    callable: callable.sort((a, b) => a.tool.localeCompare(b.tool, 'en') || a.start.seq - b.start.seq),
    refusals: [...refusals]
      .map(([toolId, reasons]) => ({ toolId, tool: tools.get(toolId ?? '')?.name ?? null, reasons }))
      .sort((a, b) => sumOf([b.reasons]) - sumOf([a.reasons])),
  }
}
