import { FILTER_NAMES, type FilterName, type ToolQuery } from '../filters'
import { type Entry, valueSets } from './catalog-index'

/** For each filter and value: how many tools would match if that were the filter's only value. */
export type Facets = Record<FilterName, Record<string, number>>

const MATCHES = -1
const MISSES_SEVERAL = -2

export type Scan = { matches: Entry[]; facets: Facets; matchesSide(side: number[]): boolean }

/** Filters and counts in one pass. All the filters must hold for the same revision. */
export function scanEntries(groups: Iterable<Entry>[], query: Pick<ToolQuery, FilterName>): Scan {
  const active = FILTER_NAMES.flatMap((name, at) => {
    const wanted = query[name]
    return wanted?.length ? [{ at, passes: setsOf(at).map((set) => set.some((value) => wanted.includes(value))) }] : []
  })
  /** The one filter that a revision misses, `MATCHES`, or `MISSES_SEVERAL`. */
  const miss = (side: number[]): number => {
    let missed = MATCHES
    for (const { at, passes } of active) {
      if (passes[side[at] as number]) continue
      if (missed !== MATCHES) return MISSES_SEVERAL
      missed = at
    }
    return missed
  }

  const matches: Entry[] = []
  const bySet = FILTER_NAMES.map((_, at) => new Uint32Array(setsOf(at).length))
  const byValue = FILTER_NAMES.map(() => new Map<string, number>())
  const add = (at: number, values: Iterable<string>, count: number) => {
    const counts = byValue[at] as Map<string, number>
    for (const value of values) counts.set(value, (counts.get(value) ?? 0) + count)
  }
  const countSet = (at: number, side: number[]) => {
    ;((bySet[at] as Uint32Array)[side[at] as number] as number)++
  }

  for (const group of groups) {
    for (const entry of group) {
      const [newest, live] = entry.sides as [number[], number[]?]
      const missed = miss(newest)
      const liveMissed = live ? miss(live) : MISSES_SEVERAL
      if (missed === MATCHES || liveMissed === MATCHES) matches.push(entry)
      if (missed === MISSES_SEVERAL && liveMissed === MISSES_SEVERAL) continue
      for (let at = 0; at < FILTER_NAMES.length; at++) {
        const newestCounts = missed === MATCHES || missed === at
        const liveCounts = live && (liveMissed === MATCHES || liveMissed === at)
        if (newestCounts && liveCounts && newest[at] !== live[at]) {
          // A tool counts once for a value that both of its revisions have.
          add(at, new Set([newest, live].flatMap((side) => setsOf(at)[side[at] as number] ?? [])), 1)
        } else if (newestCounts) countSet(at, newest)
        else if (liveCounts) countSet(at, live)
      }
    }
  }

  const facets = FILTER_NAMES.map((name, at) => {
    bySet[at]?.forEach((count, id) => {
      if (count > 0) add(at, setsOf(at)[id] ?? [], count)
    })
    return [name, Object.fromEntries(commonest(byValue[at] as Map<string, number>, query[name]))]
  })
  return { matches, facets: Object.fromEntries(facets), matchesSide: (side) => miss(side) === MATCHES }
}

const FACET_VALUES = 250

function commonest(counts: Map<string, number>, chosen: string[] = []): [string, number][] {
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .filter(([value], rank) => rank < FACET_VALUES || chosen.includes(value))
}

function setsOf(at: number): string[][] {
  return valueSets[at]?.sets ?? []
}
