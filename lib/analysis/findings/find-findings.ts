import type { Finding } from '@/lib/analysis/report'
import { checkClaims } from './check-claims'
import { checkDescription } from './check-description'
import { checkDisclosure } from './check-disclosure'
import { checkServing } from './check-serving'
import { checkTexts } from './check-texts'
import type { Subject } from './subject'

/** Raise this whenever a stored revision could get other findings. */
export const RULES_VERSION = 2

const CHECKS = [checkTexts, checkDisclosure, checkClaims, checkDescription, checkServing]
const RANK = { high: 0, medium: 1, low: 2 }

/** The findings that one definition gives by itself, the most severe first. */
export function findFindings(subject: Subject): Finding[] {
  return CHECKS.flatMap((check) => [...check(subject)]).sort((a, b) => RANK[a.severity] - RANK[b.severity])
}
