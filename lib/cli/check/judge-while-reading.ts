import type { Report } from '@/lib/analysis/report'
import type { Definition } from '@/lib/definition/definition'
import type { Entry } from '@/lib/definition/read-foreign-tool'
import { type Case, judgeEach } from '@/lib/judging/judge-each'
import { take } from '@/lib/runtime/take'
import { PACKAGE_ROOT } from '../command'

/** Each thread takes seconds to reach its full speed, so one that shares this thread's core pays only on long input. */
const LONG_INPUT = 4_000_000

/** Other threads judge each entry while this one reads the next. `characters` is the length of all the input. */
export async function judgeWhileReading(
  readers: (() => Entry)[],
  characters: number,
): Promise<{ entries: Entry[]; reports: Map<Definition, Report> }> {
  const entries: Entry[] = []
  function* cases(): Iterable<Case> {
    for (const read of readers) {
      const entry = read()
      entries.push(entry)
      if ('definition' in entry) yield { definition: entry.definition, servedName: null }
    }
  }
  const judged = await take(judgeEach(cases(), { root: PACKAGE_ROOT, spareCores: characters > LONG_INPUT ? 0 : 1 }))
  return { entries, reports: new Map(judged.map(([{ definition }, report]) => [definition, report])) }
}
