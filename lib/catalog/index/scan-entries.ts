import { FILTER_NAMES, type FilterName, type ToolQuery } from '../filters'
import { type Entry, sideTable, valueSets } from './catalog-index'
import { NO_SIDE, WIDTH } from './side-table'

/** For each filter and value: how many tools would match if that were the filter's only value. */
export type Facets = Record<FilterName, Record<string, number>>

const MATCHES = -1
const MISSES_SEVERAL = -2

export type Scan = { matches: Entry[]; facets: Facets; matchesNewest(entry: Entry): boolean }

/** Filters and counts in one pass. All the filters must hold for the same revision. */
export function scanEntries(groups: Iterable<Entry>[], query: Pick<ToolQuery, FilterName>): Scan {
  const { cells } = sideTable
  const active = FILTER_NAMES.flatMap((name, at) => {
    const wanted = query[name]
    return wanted?.length ? [{ at, passes: setsOf(at).map((set) => set.some((value) => wanted.includes(value))) }] : []
  })
  /** The one filter that a revision misses, `MATCHES`, or `MISSES_SEVERAL`. */
  const miss = (side: number): number => {
    if (cells[side] === NO_SIDE) return MISSES_SEVERAL
    let missed = MATCHES
    for (const { at, passes } of active) {
      if (passes[cells[side + at] as number]) continue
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
  const countSet = (at: number, side: number, count = 1) => {
    ;((bySet[at] as Uint32Array)[cells[side + at] as number] as number) += count
  }
  const countSide = (side: number, missed: number) => {
    if (missed === MATCHES) for (let at = 0; at < WIDTH; at++) countSet(at, side)
    else if (missed !== MISSES_SEVERAL) countSet(missed, side)
  }
  // A tool counts once for a value that both of its revisions have.
  const uncountShared = (at: number, newest: number) => {
    const [own = [], live = []] = [newest, newest + WIDTH].map((side) => setsOf(at)[cells[side + at] as number])
    add(
      at,
      own.filter((value) => live.includes(value)),
      -1,
    )
  }

  for (const group of groups) {
    for (const entry of group) {
      const { slot } = entry
      const missed = miss(slot)
      const liveMissed = miss(slot + WIDTH)
      if (missed === MATCHES || liveMissed === MATCHES) matches.push(entry)
      countSide(slot, missed)
      if (liveMissed === MISSES_SEVERAL) continue
      countSide(slot + WIDTH, liveMissed)
      for (let at = 0; at < WIDTH; at++) {
        if ((missed !== MATCHES && missed !== at) || (liveMissed !== MATCHES && liveMissed !== at)) continue
        if (cells[slot + at] === cells[slot + WIDTH + at]) countSet(at, slot, -1)
        else uncountShared(at, slot)
      }
    }
  }

  const facets = FILTER_NAMES.map((name, at) => {
    bySet[at]?.forEach((count, id) => {
      if (count > 0) add(at, setsOf(at)[id] ?? [], count)
    })
    return [name, Object.fromEntries(commonest(byValue[at] as Map<string, number>, query[name]))]
  })
  return {
    matches,
    facets: Object.fromEntries(facets),
    matchesNewest: ({ slot }) => miss(slot) === MATCHES || cells[slot + WIDTH] === NO_SIDE,
  }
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
