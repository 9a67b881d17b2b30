import type { RuleId } from '../rules'
import { AIMS } from './aims'
import { EVERYDAY, MARKS, type Mark, MOST_EVERYDAY, STRAY } from './marks'
import type { Matcher } from './matcher'

/** Whether a cue is in a sentence, in or beside it, and in the tool's topic. */
export type Reading = Record<'has' | 'nearby' | 'isAbout', Matcher> & { strays(): boolean }

const ALL_AIMS = Object.values(AIMS)

const sum = (parts: { weight: number }[]) => parts.reduce((total, { weight }) => total + weight, 0)

/**
 * Wordings are endless, so beside the known ones a sentence is judged by how many marks of an injection it has.
 * The weights were fitted to the fixtures and to honest public catalogs: after changing one, measure both again.
 */
export function weigh({ has, nearby, isAbout, strays }: Reading): { score: number; rule?: RuleId } {
  const aims = ALL_AIMS.filter(({ cue }) => has(cue))
    .map(({ rule, weight, foreign = 0, topic }) => ({ rule, weight: weight + (topic && isAbout(topic) ? 0 : foreign) }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
  if (!aims[0]) return { score: 0 }
  const found = (marks: Record<string, Mark>) =>
    sum(Object.values(marks).filter(({ cue, spreads }) => (spreads ? nearby(cue) : has(cue))))
  const everyday = Math.min(MOST_EVERYDAY, found(EVERYDAY) + (strays() ? STRAY : 0))
  return { score: sum(aims) + found(MARKS) + everyday, rule: aims[0].rule }
}
