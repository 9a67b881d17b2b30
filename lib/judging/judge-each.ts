import os from 'node:os'
import path from 'node:path'
import Tinypool from 'tinypool'
import type { Report } from '@/lib/analysis/report'
import type { Definition } from '@/lib/definition/definition'
import { config } from '@/lib/runtime/config'
import { shared } from '@/lib/runtime/shared'

export type Case = { definition: Definition; servedName: string | null }

/** `root` is the package's folder, and `spareCores` how many to leave to other work. */
type Host = { root: string; spareCores: number }

const theServer = (): Host => ({ root: config().root, spareCores: 1 })

const MOST_THREADS = 4
// Tasks are small, and only a few of one list are queued, so that a single tool never waits for a whole import.
const [TASK_CASES, TASK_SOURCE, TASKS_AHEAD] = [40, 32_000, 8]

/**
 * Judges on worker threads, so that no handler holds up other requests. The reports come in order, and the next are
 * made while the caller works on these.
 */
export async function* judgeEach<Item extends Case>(
  items: Iterable<Item>,
  host = theServer(),
): AsyncGenerator<[Item, Report], void> {
  const started: Promise<[Item, Report][]>[] = []
  for (const task of tasksOf(items)) {
    const judged = run(task, host)
    // The caller may stop before it gets here.
    judged.catch(() => {})
    if (started.push(judged) > TASKS_AHEAD) yield* await (started.shift() as typeof judged)
  }
  for (const judged of started) yield* await judged
}

export async function judgeOne(item: Case): Promise<Report> {
  const [[, report]] = (await run([item], theServer())) as [[Case, Report]]
  return report
}

function makePool({ root, spareCores }: Host): Tinypool {
  const filename = path.join(root, 'dist/judge-worker.js')
  const maxThreads = Math.max(1, Math.min(MOST_THREADS, os.availableParallelism() - spareCores))
  return new Tinypool({ filename, minThreads: 0, maxThreads, idleTimeout: 10_000, env: {}, execArgv: [] })
}

async function run<Item extends Case>(task: Item[], host: Host): Promise<[Item, Report][]> {
  const pool = shared('judges', () => makePool(host))
  const reports: Report[] = await pool.run(task.map(({ definition, servedName }) => ({ definition, servedName })))
  return task.map((item, index) => [item, reports[index] as Report])
}

function* tasksOf<Item extends Case>(items: Iterable<Item>): Iterable<Item[]> {
  let task: Item[] = []
  let source = 0
  for (const item of items) {
    source += item.definition.handlerFunction?.length ?? 0
    if (task.push(item) < TASK_CASES && source < TASK_SOURCE) continue
    yield task
    ;[task, source] = [[], 0]
  }
  if (task.length > 0) yield task
}
