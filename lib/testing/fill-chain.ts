import { hash as digest } from 'node:crypto'
import type { EventActor, EventDraft } from '@/lib/audit/event'
import { linkEvents, type PendingEvent } from '@/lib/audit/link-events'
import { db } from '@/lib/db/db'

const BATCH = 2000
const DAY_MS = 86_400_000
const REASONS = ['not-approved', 'scope', 'cap', 'rate', 'arguments'] as const

const hex = (text: string) => digest('sha256', text)
const uuid = (text: string) => hex(text).replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5')

/**
 * Appends `count` linked events to a tenant's chain, spread over the last `days`: calls to its tools by 20 tokens,
 * with refusals, failures and a few rare kinds among them. The same arguments give the same mix. The database must be
 * open in this process.
 */
export async function fillChain(chain: string, count: number, days = 30): Promise<void> {
  const own = await db().tool.findMany({
    where: { tenant: chain },
    select: { id: true, name: true, hash: true },
    take: 500,
  })
  const tools = own.length > 0 ? own : [{ id: uuid(chain), name: 'get_note', hash: hex(chain) }]
  const actors = Array.from({ length: 20 }, (_, n): EventActor => {
    const owner = { id: uuid(`owner ${n % 5}`), name: `owner-${n % 5}@example.com` }
    return { kind: 'token', id: uuid(`${chain} ${n}`), name: `agent-${n}`, owner }
  })
  let state = 1
  const random = () => {
    state = (state * 48_271) % 2_147_483_647
    return state / 2_147_483_647
  }
  // A few tools and tokens make most of the calls.
  const pick = <T>(list: readonly T[]) => list[Math.floor(random() ** 3 * list.length)] as T

  function nextDrafts(seq: number): EventDraft[] {
    const { id: toolId, name: tool, hash: revisionHash } = pick(tools)
    const about = { toolId, tool, revisionHash }
    const roll = random()
    if (roll < 0.001) return [{ type: 'call.revealed', toolId, callSeq: seq - 1, note: 'Looking into a ticket.' }]
    if (roll < 0.03) return [{ type: 'call.refused', ...about, outcome: 'refused', reason: pick(REASONS) }]
    const call = { ...about, approvalSeq: 1, argumentsDigest: hex(`in ${seq}`) }
    const finish = (startedSeq: number | null): EventDraft => ({
      type: 'call.finished',
      ...call,
      startedSeq,
      outcome: random() < 0.97 ? 'ok' : pick(['error', 'cancelled', 'limit'] as const),
      effects: startedSeq ? [] : [{ effect: 'read', target: 'notes', count: 1 }],
      ms: Math.ceil(random() * 200),
      resultDigest: hex(`out ${seq}`),
    })
    if (roll < 0.5) return [finish(null)]
    return [{ type: 'call.started', ...call }, ...(roll < 0.5002 ? [] : [finish(seq)])]
  }

  const end = Date.now()
  for (let done = 0; done < count; done += BATCH) {
    await db().$transaction(async (tx) => {
      const [locked] = await tx.$queryRaw<{ seq: number; head: string }[]>`
        SELECT seq::float8, head FROM "Chain" WHERE id = ${chain} FOR UPDATE`
      if (!locked) throw new Error(`There is no chain ${chain}`)
      let head = locked
      const rows: object[] = []
      for (const size = Math.min(BATCH, count - done); rows.length < size; ) {
        const actor = pick(actors)
        const drafts = nextDrafts(head.seq + 1).slice(0, size - rows.length)
        const events = drafts.map((draft): PendingEvent => ({ actor, draft }))
        const at = new Date(end - days * DAY_MS * (1 - (done + rows.length) / count))
        const linked = linkEvents(chain, head, events, at)
        rows.push(...linked.rows)
        head = linked.to
      }
      await tx.$executeRaw`
        WITH moved AS (UPDATE "Chain" SET seq = ${head.seq}, head = ${head.head} WHERE id = ${chain})
        INSERT INTO "AuditEvent" SELECT * FROM json_populate_recordset(NULL::"AuditEvent", ${JSON.stringify(rows)}::json)`
    })
  }
}
