import { execFileSync } from 'node:child_process'

export function percentile(values: number[], fraction: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * fraction))] as number
}

export async function elapsedMs(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now()
  await work()
  return performance.now() - began
}

/** The times of `count` runs, one after another, after three that are not counted. */
export async function timesOf(count: number, work: (run: number) => Promise<unknown>): Promise<number[]> {
  const times: number[] = []
  for (let run = -3; run < count; run++) times.push(await elapsedMs(() => work(run + 3)))
  return times.slice(3)
}

/** Runs a second, with `width` under way at any time, after a warm-up. */
export async function rateOf(
  width: number,
  work: () => Promise<unknown>,
  { warmUpMs = 4000, measureMs = 4000 } = {},
): Promise<number> {
  const from = performance.now() + warmUpMs
  let counted = 0
  const loop = async () => {
    while (performance.now() < from + measureMs) {
      await work()
      if (performance.now() > from) counted++
    }
  }
  await Promise.all(Array.from({ length: width }, loop))
  return (counted * 1000) / (performance.now() - from)
}

/** The resident memory of a server and its embedded database, in MB. */
export function residentMb(pid: number): number {
  const processes = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss=,args='], { encoding: 'utf8' }).trim().split('\n')
  return processes
    .map((line) => line.trim().split(/\s+/))
    .filter(
      ([own, parent, , ...args]) =>
        Number(own) === pid || (Number(parent) === pid && args.join(' ').includes('embedded-database')),
    )
    .reduce((sum, [, , kilobytes]) => sum + Number(kilobytes) / 1024, 0)
}

const round = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: value < 10 ? 2 : 3 })

export const ms = (value: number): string => (value < 1000 ? `${round(value)} ms` : `${round(value / 1000)} s`)
export const p95 = (times: number[]): string => `p95 ${ms(percentile(times, 0.95))}`
export const perSecond = (value: number): string => `${round(value)}/s`
export const times = (ratio: number): string => `${round(ratio)}×`
export const megabytes = (value: number): string => `${round(value)} MB`

/** One row of the Markdown table that the benchmark prints. */
export function report(work: string, figure: string, beside = ''): void {
  console.log(`| ${work} | ${figure} | ${beside} |`)
}
