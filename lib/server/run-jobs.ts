import { setMaxListeners } from 'node:events'
import { setTimeout } from 'node:timers/promises'
import { sql } from '@/lib/db/db'
import { log } from '@/lib/runtime/log'
import { metrics } from '@/lib/runtime/metrics'
import type { Job, Rest } from './service'

// Jobs first run soon after start, so that a server which restarts often still gets to its hourly work.
const LONGEST_SLEEP_MS = 15_000
/** Long work rests this many times as long as it has worked. */
const REST_FACTOR = 4

/** Runs each job on its timer, until the function that it returns is called. */
export function runJobs(jobs: Job[]): () => Promise<unknown> {
  const stop = new AbortController()
  setMaxListeners(jobs.length, stop.signal)
  const loops = jobs.map(async (job) => {
    const sleepMs = job.onEveryReplica ? job.everyMs : Math.min(job.everyMs, LONGEST_SLEEP_MS)
    while (await setTimeout(sleepMs, true, { signal: stop.signal }).catch(() => false)) {
      try {
        if (job.onEveryReplica || (await takeTurn(job))) await job.run(restUntil(stop.signal))
      } catch (err) {
        if (stop.signal.aborted && (err as Error).name === 'AbortError') return
        metrics.jobFailures.inc({ job: job.name })
        log.error({ err, job: job.name }, 'A timed job failed, and will run again')
      }
    }
  })
  return () => {
    stop.abort()
    return Promise.all(loops)
  }
}

function restUntil(signal: AbortSignal): Rest {
  let since = performance.now()
  return async () => {
    await setTimeout((performance.now() - since) * REST_FACTOR, null, { signal })
    since = performance.now()
  }
}

/** True for the one replica that gets a turn which is due. */
export async function takeTurn({ name, everyMs }: Job): Promise<boolean> {
  // A little early, so that a timer which fires just before the due time does not cost a whole turn.
  // A turn that lies more than one interval ahead is taken too: it comes from a longer interval, or an edit.
  const taken = await sql(
    `INSERT INTO "Job" VALUES ($1, now() + $2 * interval '1 millisecond')
     ON CONFLICT (name) DO UPDATE SET "dueAt" = EXCLUDED."dueAt"
     WHERE "Job"."dueAt" NOT BETWEEN now() AND EXCLUDED."dueAt" + interval '1 second' RETURNING name`,
    [name, everyMs * 0.98],
  )
  return taken.length > 0
}
