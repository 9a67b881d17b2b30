import { excerpt } from '@/lib/analysis/findings/quote'
import { RULES, type Rule } from '@/lib/analysis/findings/rules'
import type { Evidence, Finding, Report } from '@/lib/analysis/report'
import { CLAIMS } from '@/lib/definition/definition'

const VERDICT_RULES = {
  'claim-contradicted': {
    severity: 'high',
    summary: 'The code has an effect that a hint rules out.',
    remedy: 'Correct the hint and its justification, or take the call out.',
  },
  'claim-unproven': {
    severity: 'medium',
    summary: 'The analysis could not follow the code, so a hint is not proved.',
    remedy: 'Call ctx directly, with constant names. Otherwise approving the tool needs a note.',
  },
} satisfies Record<string, Rule>

export const CHECK_RULES: Record<string, Rule> = { ...VERDICT_RULES, ...RULES }

const DOES = { read: 'reads', write: 'writes to', destroy: 'overwrites or deletes in', network: 'makes a request to' }

/** A tool's findings, after its contradicted and unproven claims in the same form. */
export function problemsOf({ claims, findings }: Report): Finding[] {
  const problem = (rule: keyof typeof VERDICT_RULES, { line, column }: Evidence, message: string): Finding => {
    const { severity, remedy } = VERDICT_RULES[rule]
    return { rule, severity, message, remedy, place: { field: 'handlerFunction', line, column } }
  }
  const contradictions = CLAIMS.filter((name) => claims[name].verdict === 'contradicted').flatMap((name) =>
    claims[name].evidence.slice(0, 5).map((site) => {
      const deed = `${DOES[site.effect as keyof typeof DOES]} ${site.target === null ? 'a computed name' : excerpt(site.target)}`
      return problem('claim-contradicted', site, `${name} is ${claims[name].value}, but the code ${deed}.`)
    }),
  )
  // Unproven claims share their evidence.
  const unproven = CLAIMS.filter((name) => claims[name].verdict === 'unproven')
  const doubts = (unproven[0] ? claims[unproven[0]].evidence.slice(0, 5) : []).map((site) =>
    problem('claim-unproven', site, `${unproven.join(', ')} cannot be proved. ${site.reason ?? ''}`.trim()),
  )
  return [...contradictions, ...doubts, ...findings]
}

export function describePlace({ field, line, column }: Finding['place']): string {
  return line === undefined ? field : `${field}:${line}:${column}`
}
