import { requiredLiterals } from './required-literals'

export type Matcher = (cue: string) => boolean

type Known = { slot: number; literals: string[] | null; pattern?: RegExp }

const known = new Map<string, Known>()
const BUCKETS = 1 << 15
/** The known cues' literals, by a hash of their first three characters. */
const index: ({ literal: string; slot: number }[] | undefined)[] = new Array(BUCKETS).fill(undefined)

const [UNSEEN, POSSIBLE, YES, NO] = [0, 1, 2, 3]

const keyAt = (text: string, at: number) =>
  ((text.charCodeAt(at) << 10) ^ (text.charCodeAt(at + 1) << 5) ^ text.charCodeAt(at + 2)) & (BUCKETS - 1)

/**
 * Tests cues against one text. A single pass finds which cues have a required literal in it, and only those are
 * compiled and run, each at most once.
 */
export function matcherFor(text: string): Matcher {
  const states: number[] = new Array(known.size).fill(UNSEEN)
  for (let at = 0; at < text.length - 2; at++) {
    const candidates = index[keyAt(text, at)]
    if (!candidates) continue
    for (const { literal, slot } of candidates) {
      if (states[slot] === UNSEEN && text.startsWith(literal, at)) states[slot] = POSSIBLE
    }
  }

  return (cue) => {
    const entry = known.get(cue) ?? learn(cue)
    const { slot, literals } = entry
    const state = states[slot] ?? (literals?.some((literal) => text.includes(literal)) ? POSSIBLE : UNSEEN)
    if (state === YES || state === NO || (state === UNSEEN && literals)) return state === YES
    entry.pattern ??= new RegExp(cue)
    states[slot] = entry.pattern.test(text) ? YES : NO
    return states[slot] === YES
  }
}

function learn(cue: string): Known {
  const entry = { slot: known.size, literals: requiredLiterals(cue) }
  known.set(cue, entry)
  for (const literal of entry.literals ?? []) {
    const key = keyAt(literal, 0)
    index[key] = [...(index[key] ?? []), { literal, slot: entry.slot }]
  }
  return entry
}
