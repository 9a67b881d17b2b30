import { db } from '@/lib/db/db'
import type { EventFilters } from './event-filters'

/** A run of one index that is already in time order: a chain's events, or one actor's or tool's among them. */
type Stream = { chain: string; actor?: string; tool?: string }

/**
 * The newest matching lines, and one more if there is one. It first finds each stream's newest match, and then reads
 * only the streams that can reach the page, so the cost hardly depends on how many events or tenants there are.
 */
export async function selectEventsUnchecked(chains: string[], filters: EventFilters): Promise<string[]> {
  const { actor, tool, type, outcome, from, to, cursor, limit } = filters
  // A start has no outcome of its own, and finding that out would mean reading them all.
  if (type === 'call.started' && outcome && outcome !== 'unknown') return []
  const values: unknown[] = [JSON.stringify(await streamsOf(chains, filters))]
  const bind = (value: unknown) => `$${values.push(value)}`
  const [at, seq, chain] = cursor?.split('.') ?? []
  const matches = [
    'e.chain = s.chain',
    actor && 'e."actorId" = s.actor',
    tool && 'e."toolId" = s.tool',
    type && `e.type = ${bind(type)}`,
    from && `e.at >= ${bind(from)}`,
    to && `e.at < ${bind(to)}`,
    cursor && `(e.at, e.seq) < (${bind(new Date(Number(at)))}, ${bind(seq)}::bigint + (s.chain < ${bind(chain)})::int)`,
  ]
    .filter(Boolean)
    .join(' AND ')
  const withOutcome = outcome ? `AND e.outcome = ${bind(outcome)}` : ''
  // The key lookup is fenced off, so that it stays one lookup for each unfinished call.
  const unfinished = `UNION ALL SELECT e.at, e.seq FROM "UnfinishedCall" u,
    LATERAL (SELECT * FROM "AuditEvent" WHERE chain = u.chain AND seq = u.seq OFFSET 0) e WHERE u.chain = s.chain AND ${matches}`
  const newest = (count: number) => `LATERAL (
    SELECT * FROM (
      (SELECT e.at, e.seq FROM "AuditEvent" e WHERE ${matches} ${withOutcome} ORDER BY e.at DESC, e.seq DESC LIMIT ${count})
      ${outcome === 'unknown' ? unfinished : ''}
    ) found ORDER BY at DESC, seq DESC LIMIT ${count}) found ORDER BY at DESC, seq DESC, s.chain DESC LIMIT ${limit + 1}`

  const query = `
    WITH leaders AS (SELECT s.* FROM json_to_recordset($1) AS s(chain text, actor text, tool text), ${newest(1)}),
      page AS (SELECT s.chain, found.* FROM leaders s, ${newest(limit + 1)})
    SELECT (SELECT line FROM "AuditEvent" WHERE chain = page.chain AND seq = page.seq)
    FROM page ORDER BY at DESC, seq DESC, chain DESC`

  const [, rows] = await db().$transaction([
    // The planner takes every tenant to be of average size, and would fetch and sort all the matches of a large one.
    db().$executeRaw`SET LOCAL enable_bitmapscan = off`,
    db().$queryRawUnsafe<{ line: string }[]>(query, ...values),
  ])
  return rows.map(({ line }) => line)
}

async function streamsOf(chains: string[], { actor, tool }: EventFilters): Promise<Stream[]> {
  const streams: Stream[] = tool ? await toolsNamed(chains, tool) : chains.map((chain) => ({ chain }))
  if (!actor) return streams
  const [person, tokens] = [
    await db().user.findUnique({ where: { email: actor.toLowerCase() }, select: { id: true } }),
    await db().token.findMany({ where: { name: actor, tenant: { in: chains } }, select: { id: true, tenant: true } }),
  ]
  return streams.flatMap((stream) => {
    const named = tokens.filter(({ tenant }) => tenant === stream.chain).map(({ id }) => id)
    return [...new Set([person?.id ?? actor, ...named])].map((id) => ({ ...stream, actor: id }))
  })
}

async function toolsNamed(chains: string[], name: string): Promise<Stream[]> {
  const select = { id: true, tenant: true }
  const tenant = { in: chains }
  const byId = await db().tool.findMany({ where: { id: name, tenant }, select })
  const tools =
    byId.length > 0
      ? byId
      : await db().tool.findMany({ where: { tenant, OR: [{ servedName: name }, { name }] }, select })
  return tools.map(({ id, tenant }) => ({ chain: tenant, tool: id }))
}
