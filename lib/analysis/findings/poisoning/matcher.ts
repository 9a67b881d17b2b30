import { requiredLiterals } from './required-literals'

export type Matcher = (cue: string) => boolean

type Known = { slot: number; literals: string[] | null; pattern?: RegExp }
type Bucket = { literal: string; slot: number }[]

const [UNSEEN, POSSIBLE, YES, NO] = [0, 1, 2, 3]
const KEYS = 1 << 15

const known = new Map<string, Known>()
const unseen: number[] = []
/** The known cues' literals, found by a hash of their first three characters or, if they are shorter, by the first. */
const buckets: Bucket[] = [[]]
const long = new Uint16Array(KEYS)
const short = new Uint16Array(KEYS)

const roll = (key: number, code: number) => ((key << 5) ^ code) & (KEYS - 1)

/**
 * Tests cues against one text. A single pass finds which cues have a required literal in it, and only those are
 * compiled and run, each at most once.
 */
export function matcherFor(text: string): Matcher {
  let states: number[] | undefined
  return (cue) => {
    states ??= scan(text)
    const entry = known.get(cue) ?? learn(cue)
    const { slot, literals } = entry
    const state = states[slot] ?? (literals?.some((literal) => text.includes(literal)) ? POSSIBLE : UNSEEN)
    if (state === YES || state === NO || (state === UNSEEN && literals)) return state === YES
    entry.pattern ??= new RegExp(cue)
    states[slot] = entry.pattern.test(text) ? YES : NO
    return states[slot] === YES
  }
}

function scan(text: string): number[] {
  const states = unseen.slice()
  const mark = (bucket: number, at: number) => {
    for (const { literal, slot } of buckets[bucket] as Bucket) {
      // Most that share their first characters differ in their last, which is cheaper to compare.
      const last = literal.length - 1
      if (at + last >= text.length || text.charCodeAt(at + last) !== literal.charCodeAt(last)) continue
      if (text.startsWith(literal, at)) states[slot] = POSSIBLE
    }
  }
  for (let at = 0, key = 0; at < text.length; at++) {
    const code = text.charCodeAt(at)
    key = roll(key, code)
    if (long[key] !== 0) mark(long[key] as number, at - 2)
    if (short[roll(0, code)] !== 0) mark(short[roll(0, code)] as number, at)
  }
  return states
}

function learn(cue: string): Known {
  const entry = { slot: unseen.push(UNSEEN) - 1, literals: requiredLiterals(cue) }
  known.set(cue, entry)
  for (const literal of entry.literals ?? []) {
    const [index, places] = literal.length < 3 ? [short, [0]] : [long, [0, 1, 2]]
    const key = places.reduce((sofar, at) => roll(sofar, literal.charCodeAt(at)), 0)
    index[key] ||= buckets.push([]) - 1
    buckets[index[key]]?.push({ literal, slot: entry.slot })
  }
  return entry
}
