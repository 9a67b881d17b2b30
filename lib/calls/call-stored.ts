import { system } from '@/lib/access/actor'
import { change } from '@/lib/audit/change'
import { loadToolsUnchecked } from '@/lib/catalog/load-tools'
import { quarantineTools } from '@/lib/catalog/withdraw-tools'
import { inTurn } from '@/lib/runtime/in-turn'
import { log } from '@/lib/runtime/log'
import { runStored } from '@/lib/sandbox/run-stored'
import { type Call, type CallResult, errorResult, type Run } from './call'
import type { CallRecord } from './call-record'
import { WritesFailed } from './commit-writes'
import type { LiveTool } from './load-live-tools'

const MOST_RUNS = 8

/** `done` is false after a conflict. */
type Attempt = { run: Run; done: boolean }

/** Runs a stored tool, and releases its result only once its event and writes have committed. */
export async function callStored(tool: LiveTool, call: Call, record: CallRecord): Promise<CallResult> {
  const attempt = async (): Promise<Attempt> => {
    const run = await runStored(call)
    if (run.outcome !== 'breach') return settle(run, record)
    await quarantineBreach(tool, run)
    await record.finish(run)
    return { run, done: true }
  }

  let last = await attempt()
  // Calls that collided run again one at a time, or they would collide again. One that sent a request cannot be repeated.
  for (let runs = 1; !last.done && record.startedSeq === null && runs < MOST_RUNS; runs++)
    last = await inTurn(`rerun ${tool.id}`, attempt)
  if (last.done) return last.run.result

  const advice = record.startedSeq === null ? 'Try again.' : 'It had already sent a request, so it was not run again.'
  const result = errorResult(
    `The data that this call read was changed by another call, so nothing was written. ${advice}`,
  )
  await record.finish({ outcome: 'conflict', result, effects: last.run.effects })
  return result
}

async function settle(run: Run, record: CallRecord): Promise<Attempt> {
  try {
    return { run, done: await record.finishGated(run) }
  } catch (error) {
    if (!(error instanceof WritesFailed)) throw error
    log.warn({ err: error.cause ?? error }, "A call's writes were not saved")
    const failed = { outcome: error.outcome, result: errorResult(error.message), effects: run.effects }
    await record.finish(failed)
    return { run: failed, done: true }
  }
}

function quarantineBreach(
  { id, tenant, liveHash }: LiveTool,
  { breach = 'it broke its declaration' }: Run,
): Promise<void> {
  return change(system('enforcer'), tenant, async (current) => {
    const tools = await loadToolsUnchecked(current.db, { id, liveHash })
    await quarantineTools(
      current,
      tools.map((tool) => ({ tool, reason: 'breach', detail: breach })),
    )
  })
}
