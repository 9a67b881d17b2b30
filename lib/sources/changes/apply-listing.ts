import { randomUUID } from 'node:crypto'
import type { Actor } from '@/lib/access/actor'
import { type Change, change } from '@/lib/audit/change'
import { eventActor } from '@/lib/audit/event'
import { db } from '@/lib/db/db'
import type { ChangeSet } from '@/lib/db/generated/client'
import { upsertRows } from '@/lib/db/write-rows'
import { applyDecisions } from '@/lib/review/apply-decisions'
import { AppError } from '@/lib/runtime/app-error'
import { take } from '@/lib/runtime/take'
import type { Changes, Listing, Summary } from './changes'
import { judgeOffers } from './judge-offers'
import { type Plan, planChanges } from './plan-changes'
import { awaitTurn, isStillNewest } from './source-turn'
import { type Written, writeOffers } from './write-offers'
import { writeWithdrawals } from './write-withdrawals'

export type Application = Listing & {
  /** Names of tools to park if they are new. The caller has checked that the actor may review. */
  park?: ReadonlySet<string>
  /** Runs first in each transaction, to make the source or check that it is still there. Throw to stop. */
  guard(change: Change): Promise<void>
  /** Runs in the last transaction, and must record the summary event. */
  finish(change: Change, summary: Summary): void | Promise<void>
}

/** `changeSetId` is null when nothing differed from the last time, and so nothing was written. */
export type Applied = Changes & { changeSetId: string | null }

/** Tools in one transaction. It holds the tenant's lock, and the embedded database's only connection. */
const BATCH = 200

class Overtaken extends Error {}

/** Brings a source's tools in line with a list, as one change set. The caller has checked access. */
export async function applyListingUnchecked(actor: Actor, application: Application): Promise<Applied> {
  for (;;) {
    const last = await awaitTurn(application)
    const plan = await planChanges(application)
    if (isSettled(plan, last)) {
      return {
        added: 0,
        changed: 0,
        unchanged: plan.offers.length,
        removed: 0,
        refused: plan.refused,
        changeSetId: null,
      }
    }
    try {
      return await applyPlan(actor, application, plan, last)
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error
    }
  }
}

/** A tool that is refused at every sync is news only the first time. */
function isSettled({ writes, withdrawals, refused }: Plan, last: ChangeSet | null): boolean {
  if (writes.length + withdrawals.length > 0 || last?.state !== 'done') return false
  const spell = (list: Changes['refused']) => JSON.stringify(list.map((each) => JSON.stringify(each)).sort())
  return spell(refused) === spell((JSON.parse(last.changes) as Changes).refused)
}

async function applyPlan(actor: Actor, application: Application, plan: Plan, last: ChangeSet | null): Promise<Applied> {
  const { tenant, source, park } = application
  const id = randomUUID()
  const unchanged = plan.offers.length - plan.writes.length
  const changes: Changes = { added: 0, changed: 0, unchanged, removed: 0, refused: [...plan.refused] }
  // Whatever must stop serving goes first.
  const withdrawals = [...plan.withdrawals]
  const writes = plan.writes.toSorted((a, b) => Number(b.outcome === 'changed') - Number(a.outcome === 'changed'))
  const judging = judgeOffers(writes, plan.offers)
  let [seen, waiting, unwritten] = [last, 0, writes.length]

  try {
    do {
      const leaving = withdrawals.splice(0, BATCH)
      const judged = await take(judging, BATCH - leaving.length)
      unwritten -= judged.length
      const done = withdrawals.length + unwritten === 0
      let recorded = false
      const saved = await change(actor, tenant, async (locked) => {
        const current: Change = {
          ...locked,
          record(event) {
            recorded = true
            return locked.record(event)
          },
        }
        await application.guard(current)
        if (!(await isStillNewest(current.db, application, seen))) throw seen === last ? new Overtaken() : cutOff()
        const withdrawn = await writeWithdrawals(current, leaving)
        const { written, refused } = await writeOffers(current, source, judged)
        const unwanted = written.filter(({ tool, outcome }) => outcome === 'added' && park?.has(tool.name))
        if (unwanted.length > 0) {
          const items = unwanted.map(({ tool }) => ({ tool, hash: tool.hash }))
          await applyDecisions(current, items, { decision: 'park', note: null, bulk: true })
        }

        changes.refused.push(...refused)
        for (const { tool, outcome } of [...withdrawn, ...written]) {
          if (outcome !== 'refused') changes[outcome]++
          if (outcome !== 'unchanged' && tool.status === 'quarantined') waiting++
        }
        await saveRows(current, id, [...withdrawn, ...written])
        if (done) {
          const summary = { source, changeSetId: id, ...changes, refused: changes.refused.length, waiting }
          await application.finish(current, summary)
        }
        // Written with every batch, a long list of refusals would cost the square of the file's size.
        const sofar = done ? changes : { ...changes, refused: [] }
        const progress = { state: done ? 'done' : 'applying', changes: JSON.stringify(sofar), updatedAt: new Date() }
        const number = (last?.number ?? 0) + 1
        const first = { id, tenant, source, number, actor: JSON.stringify(eventActor(actor)), createdAt: current.now }
        return current.db.changeSet.upsert({ where: { id }, create: { ...first, ...progress }, update: progress })
      })
      // A batch that turned out to hold no news was rolled back.
      if (recorded) seen = saved
    } while (withdrawals.length + unwritten > 0)
  } catch (error) {
    // Frees the source at once for the next attempt.
    if (seen !== last) await db().changeSet.update({ where: { id }, data: { state: 'failed' } })
    throw error
  }
  return { ...changes, changeSetId: id }
}

function saveRows({ db }: Change, changeSetId: string, written: Written[]): Promise<void> {
  const rows = written
    .filter(({ outcome }) => outcome !== 'unchanged')
    .map(({ tool, outcome, fields }) => ({
      changeSetId,
      toolId: tool.id,
      hash: tool.hash,
      outcome,
      fields: JSON.stringify(fields),
    }))
  return upsertRows(db, 'ChangeSetTool', ['changeSetId', 'toolId'], rows)
}

function cutOff(): AppError {
  return new AppError('conflict', 'This stalled part way, and a later import or sync of the source took over.')
}
