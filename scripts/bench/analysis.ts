import { analyseHandler } from '@/lib/analysis/analyse-handler'
import { readLabelled } from '@/lib/analysis/effects/fixtures/read-labelled'

const SAMPLE_MS = 1000

/** Handlers analysed a second, and how much longer ten times the source takes, at 16 KB and near the limit of 64. */
export function measureAnalysis(): { handlersPerSecond: number; tenfoldRatios: number[] } {
  const sources = readLabelled('handlers.json').map(({ handlerFunction }) => handlerFunction)
  const all = millisecondsFor(() => sources.forEach(analyseHandler))
  return {
    handlersPerSecond: (sources.length * 1000) / all,
    tenfoldRatios: [24, 6].map((stride) => tenfoldRatio(sources.filter((_, index) => index % stride === 0))),
  }
}

function tenfoldRatio(part: string[]): number {
  const [short, long] = [joined(part), joined(Array.from({ length: 10 }, () => part).flat())]
  if (analyseHandler(long).unknowns.length > 0) throw new Error('The long handler was not followed to its end.')
  return millisecondsFor(() => analyseHandler(long)) / millisecondsFor(() => analyseHandler(short))
}

/** One handler that calls each of the others. */
function joined(sources: string[]): string {
  return `async (args, ctx) => {\n${sources.map((source) => `await (${source})(args, ctx);`).join('\n')}\n}`
}

/** The median run, after as long a warm-up. */
function millisecondsFor(work: () => unknown): number {
  const times: number[] = []
  for (const start = performance.now(); performance.now() - start < 2 * SAMPLE_MS; ) {
    const before = performance.now()
    work()
    if (performance.now() - start > SAMPLE_MS) times.push(performance.now() - before)
  }
  return times.sort((a, b) => a - b)[times.length >> 1] ?? Number.NaN
}
