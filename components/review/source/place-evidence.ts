import type { Evidence } from '@/lib/analysis/report'
import type { SourceRow } from './lay-out-source'

type Position = { line: number; column?: number }

/** The index of the row that holds a position in the real source. */
export function rowAt(rows: SourceRow[], { line, column = 1 }: Position): number {
  let [low, high] = [0, rows.length - 1]
  while (low < high) {
    const middle = Math.ceil((low + high) / 2)
    const row = rows[middle] as SourceRow
    if (row.line < line || (row.line === line && row.column <= column)) low = middle
    else high = middle - 1
  }
  return low
}

const GRAVEST_FIRST: Evidence['effect'][] = ['unknown', 'destroy', 'write', 'network', 'read']

/** One call has several effects. This keeps the gravest for each place and target, in source order. */
export function gravestEffects(evidence: Evidence[]): Evidence[] {
  const byPlace = new Map<string, Evidence>()
  for (const item of evidence.toSorted((a, b) => GRAVEST_FIRST.indexOf(b.effect) - GRAVEST_FIRST.indexOf(a.effect))) {
    byPlace.set(`${item.line} ${item.column} ${item.effect === 'unknown'} ${item.target}`, item)
  }
  return [...byPlace.values()].sort((a, b) => a.line - b.line || a.column - b.column)
}

const VERBS = { read: 'reads', write: 'writes to', destroy: 'destroys data in', network: 'calls' }

export function describeEffect({ effect, target, reason }: Evidence): string {
  if (effect === 'unknown') return reason ?? 'cannot be followed'
  return `${VERBS[effect]} ${target ?? 'a target chosen at run time'}`
}
